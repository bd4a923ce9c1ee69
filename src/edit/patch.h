/* Reading a patch: the "*** Begin Patch" format, a unified diff, or a mix of the two. */
#pragma once

#include "edit/change.h"

struct patch_file {
    enum { PATCH_ADD, PATCH_UPDATE, PATCH_DELETE } kind;
    struct str path, move_to;
    struct buf content; /* of an added file */
    struct changes hunks;
};

struct patch {
    VEC(struct patch_file) files;
};

/* Hunks before any header are for `path`, unless that is NULL. The result borrows from `text`. */
struct edit_error patch_parse(struct arena *arena, struct str text, const char *path,
                              struct patch *patch);

bool looks_like_patch(struct str text);
