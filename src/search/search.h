/*
 * What it takes to shape the output of a search or a listing. It is kept in the turn state, so
 * that every later request shapes that output alike.
 */
#pragma once

#include "search/file_globs.h"
#include "spec/toolset.h"

struct search {
    const char *tool; /* the call as the model made it */
    const cJSON *values;
    enum output output;
    const char *root; /* the path as pi's tool or the command got it */
    size_t depth;     /* at which a listing was stopped, or 0 */
    bool root_is_file;
    bool may_count; /* if the result is cut, a second call counts the matches */
};

cJSON *search_to_json(struct arena *arena, const struct search *search);

/* NULL if `json` is. */
const struct search *search_from_json(struct arena *arena, const cJSON *json);

/* The value of the parameter that the tool's view names for a role, which may be NULL. */
static inline const cJSON *search_value(const struct search *search, const char *role)
{
    return role ? json_get(search->values, role) : NULL;
}

struct file_globs search_globs(struct arena *arena, const struct search *search,
                               const struct search_spec *spec);

/* Whether `line` is pi's notice that it has cut a result short. */
bool is_limit_notice(struct str line);
bool output_is_cut(struct str output);

/* NULL for a file in no language of the spec. */
const struct language *language_of(const char *path);
