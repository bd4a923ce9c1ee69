/*
 * A Jupyter notebook with stand-ins for its pictures. All else stays byte for byte, so that text
 * copied from it matches the file, and each stand-in names the lines that it replaces.
 */
#pragma once

#include "base/str.h"

bool is_notebook(const char *path);

/* Whole lines of a notebook, which need not be valid JSON by themselves. */
struct notebook_page {
    struct str text;
    size_t first_line; /* from 1 */
    bool in_picture;   /* the page before ended inside a picture of several lines */
};

struct str notebook_shown(struct arena *arena, struct notebook_page page);

/* What stands for a line that is too long for pi's read. */
const char *notebook_long_line(struct arena *arena, size_t line);

/* Whether `shown` ends inside a picture of several lines. */
bool notebook_ends_in_picture(struct str shown);

/* `text` with each stand-in for a picture of the notebook `content` replaced by that picture. */
struct str notebook_restore(struct arena *arena, struct str content, struct str text);

/* `text` with neither pictures nor stand-ins, so that a view and a file can be compared. */
struct str notebook_bare(struct arena *arena, struct str text);

/* Whether `before`, a notebook or a view of one, has a picture that `after` lacks. */
bool notebook_loses_picture(struct arena *arena, struct str before, struct str after);
