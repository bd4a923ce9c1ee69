/* Errors in the spec, gathered over a whole run and printed as a compiler would. */
#pragma once

#include <stdio.h>

#include "base/buf.h"

struct source {
    const char *path;
    struct str text; /* without a BOM */
};

/* Lines and columns count from 1, and columns count characters. */
struct place {
    const struct source *source;
    size_t line, column;
};

struct diagnostic {
    struct place place;
    const char *message;
    size_t order;
};

struct diag {
    struct arena *arena;
    VEC(struct diagnostic) errors;
};

void diag_error(struct diag *diag, struct place place, const char *format, ...) PRINTF(3, 4);

/* Prints the errors in file order, each with its line and a caret. */
void diag_print(struct diag *diag, FILE *out);

struct str source_line(const struct source *source, size_t line);
struct place source_place(const struct source *source, size_t offset);

/* "`a`, `b`, `c`" for the space-separated `words`. */
const char *diag_list(struct diag *diag, const char *words);

/* "did you mean `x`?" if one of the space-separated `words` is near `found`, else all of them. */
const char *diag_suggest(struct diag *diag, const char *found, const char *words);

/* The one of `words` that `found` is probably a typo of, or NULL. */
const char *diag_misspelt(struct diag *diag, const char *found, const char *words);

bool has_word(const char *words, struct str word);
