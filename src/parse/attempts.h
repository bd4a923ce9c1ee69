/* Text that is meant as a call, but names no tool or follows no syntax. It must be answered. */
#pragma once

#include "parse/lookahead.h"

/* Whether an element that may prove to be a call of an unknown tool starts at `offset`. */
enum answer element_ahead(const struct lexer *lexer, size_t offset, struct str *name);

/* The rest need an ended reply. */

/*
 * Whether that element is a call: another agent's tool, or one that ends the reply or stands
 * before a call. `end` gets its end, or on NO that of the XML that it is part of. `tool` gets
 * the name that a name tag holds.
 */
bool element_is_call(const struct lexer *lexer, size_t offset, struct str *tool, size_t *end);

/* The end of what a marker leads: after its closer, or else where the next call starts. */
size_t marked_text_end(const struct lexer *lexer, const struct token *marker);
