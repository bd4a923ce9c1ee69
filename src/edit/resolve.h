/* Resolving changes against a file, by the same rules for every form. All apply, or none. */
#pragma once

#include "edit/match.h"

struct placement {
    size_t number, line; /* from 1 */
    bool part;
};

struct edit {
    const struct document *doc;
    struct matcher matcher;
    struct splices splices; /* sorted and apart */
    unsigned leniencies;
    struct edit_error error;
    VEC(struct placement) placements; /* for translate --explain */
};

struct edit edit_new(const struct document *doc);

/* Sets the edit's `splices`; or its `error`, and returns false. */
bool edit_resolve(struct edit *edit, struct changes changes);

/* A change of FORM_TEXT. */
struct change change_of_text(struct arena *arena, struct str old_text, struct str new_text);
