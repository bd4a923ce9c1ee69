/* The output of a search or a listing, read into files and lines, less what must not be shown. */
#pragma once

#include "dispatch/view.h"
#include "workspace/paths.h"

struct found_line {
    size_t number;
    struct str text;
    bool matches; /* else it is context */
};

struct found_file {
    const char *inside; /* its path inside the view's root; empty for the root itself */
    bool is_folder;
    size_t count; /* of its matches, also those that were cut */
    VEC(struct found_line) lines;
};

struct findings {
    VEC(struct found_file) files;
    VEC(struct str) notes; /* the lines of any other form, such as errors */
    size_t ignored;        /* how many files were left out for that */
    bool cut, counted, any_read;
};

/* Adds what one of pi's results holds. */
void findings_read(struct arena *arena, struct findings *findings, const struct view *view,
                   enum view_kind kind, struct str output);

/* Sorts the files, joins those of one path, and drops those that are ignored or do not fit. */
void findings_settle(struct arena *arena, struct findings *findings,
                     const struct workspace *workspace, const struct view *view,
                     const struct view_spec *spec);
