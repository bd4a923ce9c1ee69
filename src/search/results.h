/* The output of a search or a listing, read into files and lines, less what must not be shown. */
#pragma once

#include "search/search.h"
#include "workspace/paths.h"

struct found_line {
    size_t number;
    struct str text;
    bool matches; /* else it is context */
};

struct found_file {
    const char *inside; /* its path inside the search's root; empty for the root itself */
    bool is_folder;
    bool is_secret; /* so its lines were dropped */
    size_t count;   /* of its matches, also those that were cut */
    VEC(struct found_line) lines;
};

enum glob_verdict { GLOB_SELECTS, GLOB_SELECTS_NOTHING, GLOB_UNCHECKED };

struct search_results {
    VEC(struct found_file) files;
    VEC(struct str) complaints; /* errors, and how the command ended */
    size_t ignored;             /* how many files an ignore rule has removed */
    bool cut;                   /* the output is not whole */
    bool has_foreign_lines;     /* of no known form; dropped, since they may quote any file */
    enum glob_verdict glob;     /* checked only if nothing matches */
};

void search_results_read(struct arena *arena, struct search_results *results,
                         const struct search *search, enum search_kind kind, struct str output);

/* Sorts the files, drops those that are ignored or fit no glob, and drops the lines of secrets. */
void search_results_filter(struct arena *arena, struct search_results *results,
                           const struct workspace *workspace, const struct search *search,
                           const struct search_spec *spec);
