/* Putting new lines in place of matched ones, in the file's own indentation and line endings. */
#pragma once

#include "edit/document.h"

struct new_line {
    struct str text;
    size_t keeps; /* the searched line that this one repeats, whose bytes stay; or NOT_FOUND */
};

struct new_lines {
    struct new_line *at;
    size_t len, cap;
};

/* `replace` as new lines, of which those that start and end like `search` are kept. */
struct new_lines pair_lines(struct arena *arena, struct lines search, struct lines replace);

/* Whether the file's lines at `line` are `search`, all indented by one and the same amount. */
bool shifts_evenly(const struct document *doc, struct lines search, size_t line);

/* The splice that replaces `search`, which stands at `line` but for white space. */
struct splice rewrite_lines(const struct document *doc, size_t line, struct lines search,
                            struct new_lines replace);
