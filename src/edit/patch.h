/* The "*** Begin Patch" format, with the same guarantees as a diff. */
#pragma once

#include "edit/diff.h"
#include "edit/rewrite.h"

struct hunk {
    struct lines anchors; /* the text of its @@ lines */
    struct lines search;
    struct new_lines replace;
    bool at_end;
};

struct patch_file {
    enum { PATCH_ADD, PATCH_UPDATE, PATCH_DELETE } kind;
    struct str path, move_to;
    struct buf content; /* of an added file */
    VEC(struct hunk) hunks;
};

struct patch {
    VEC(struct patch_file) files;
};

/* False, with the reason for the model in `error`. The result borrows from `text`. */
bool patch_parse(struct arena *arena, struct str text, struct patch *patch, struct buf *error);

/* Adds the splices of a file's hunks; false with the edit's `error` set. */
bool edit_add_hunks(struct edit *edit, const struct patch_file *file);
