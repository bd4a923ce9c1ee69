/* Resolving replacements against a file. All of them apply, or none. */
#pragma once

#include "edit/document.h"

/* The outcome of resolving any kind of edit. */
struct edit {
    const struct document *doc;
    struct splices splices; /* sorted and apart, once edit_settle() has passed */
    struct buf error;       /* for the model; its first line continues "… was not changed: " */
    struct buf how;         /* a line for each match, for translate --explain */
};

struct edit edit_new(const struct document *doc);

/* Each of these returns false with `error` set. */

/* Adds the splices of a diff of SEARCH/REPLACE blocks. */
bool edit_add_diff(struct edit *edit, struct str diff);

/* Adds one replacement of text that must occur once. */
bool edit_add_replacement(struct edit *edit, struct str old_text, struct str new_text);

/* Adds lines before `line`, which counts from 1. */
bool edit_add_insertion(struct edit *edit, long long line, struct str text);

/* Sorts the splices and refuses overlap. `unit` is what the model calls each, such as "block". */
bool edit_settle(struct edit *edit, const char *unit);
