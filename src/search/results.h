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
    size_t count; /* of its matches, also those that were cut */
    VEC(struct found_line) lines;
};

struct search_results {
    VEC(struct found_file) files;
    VEC(struct str) notes; /* the lines of any other form, such as errors */
    size_t ignored;        /* how many files an ignore rule has removed */
    bool cut, counted, any_read;
};

/* Adds what one of pi's results holds. */
void search_results_read(struct arena *arena, struct search_results *results,
                         const struct search *search, enum search_kind kind, struct str output);

/* Sorts the files, merges entries for one path, and drops files that are ignored or fit no glob. */
void search_results_filter(struct arena *arena, struct search_results *results,
                           const struct workspace *workspace, const struct search *search,
                           const struct search_spec *spec);
