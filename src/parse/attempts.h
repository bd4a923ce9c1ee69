/*
 * Attempted calls: text that is meant as a call, but names no known tool or follows no syntax. The
 * model gets an error for each.
 */
#pragma once

#include "parse/lookahead.h"

/* Whether an element that may prove to be a call of an unknown tool starts at `offset`. */
enum answer element_ahead(const struct lexer *lexer, size_t offset, struct str *name);

/* The end of `marker` without a last word that was read as a tool's name: "<tool_call> The" */
size_t bare_marker_end(const struct lexer *lexer, const struct token *marker);

/* The functions below require `lexer->ended`. */

/*
 * Whether the element at `offset` is a call: it names another agent's tool, ends the reply, or
 * stands before a call. `end` gets the element's end or, if it is no call, the end of the XML
 * around it. `tool` gets the name inside a <tool_name> tag.
 */
bool element_is_call(const struct lexer *lexer, size_t offset, struct str *tool, size_t *end);

/* Where the text that `marker` opens ends: after its closing marker, or else at the next call. */
size_t marked_text_end(const struct lexer *lexer, const struct token *marker);

/* Whether `marker` opens nothing: it is not closed, and only prose stands between it and a call. */
bool is_lone_opener(const struct lexer *lexer, const struct token *marker);
