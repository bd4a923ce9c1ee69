/*
 * One search or listing, with what it takes to read and format its output. Turn state stores it
 * under the key `view`.
 */
#pragma once

#include "search/file_globs.h"
#include "spec/toolset.h"
#include "workspace/walk.h"

#define MOST_WALKED 4000 /* entries of our own disk, for one search */

struct search {
    const char *tool; /* the tool that the model called; `values` are its arguments */
    const cJSON *values;
    enum output output;
    const char *root; /* the path as pi's tool or the command got it */
    size_t depth;     /* at which a listing was stopped, or 0 */
    bool root_is_file;
    bool may_count; /* only in sessions of 0.1.0: a second call may have counted the matches */
};

cJSON *search_to_json(struct arena *arena, const struct search *search);

/* NULL if `json` is NULL. */
const struct search *search_from_json(struct arena *arena, const cJSON *json);

/* The value of the parameter `role`, from the tool's search_spec; NULL if either is absent. */
static inline const cJSON *search_value(const struct search *search, const char *role)
{
    return role ? json_get(search->values, role) : NULL;
}

struct file_globs search_globs(struct arena *arena, const struct search *search,
                               const struct search_spec *spec);

/* The `view` of the search's tool; NULL if the spec no longer has one. */
const struct search_spec *search_spec_of(const struct search *search);

/* Whether a walk enters `folder`, which it does unless the spec's `skipped` names it. */
bool search_enters(const struct walk_entry *folder);

/* NULL for a file in no language of the spec. */
const struct language *language_of(const char *path);
