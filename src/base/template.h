/*
 * Text with {name} placeholders, as the spec writes it. Other braces are
 * literal, as is a shell's ${name}; {{name}} stands for a literal {name}.
 */
#pragma once

#include "base/buf.h"

struct template_piece {
    struct str text; /* the literal text, or the placeholder's name */
    bool placeholder;
};

/* Moves the next piece out of `rest`; false at the end. */
bool template_next(struct str *rest, struct template_piece *piece);

/* `pairs` holds names and their values in turn, then NULL. A NULL value reads as empty. */
const char *template_fill(struct arena *arena, const char *text, const char *const *pairs);

#define FILL(arena, text, ...) template_fill(arena, text, (const char *[]){ __VA_ARGS__, NULL })
