/* A bounded walk of a folder tree, shallow entries first. */
#pragma once

#include "workspace/clineignore.h"

struct walk_entry {
    const char *path, *name; /* absolute, and the last part of that */
    size_t depth;            /* 1 directly inside the folder */
    bool is_folder;
    const struct ignore *ignore; /* the rules of its parent folders */
};

struct walk_entries {
    struct walk_entry *at;
    size_t len, cap;
};

struct walk {
    struct clineignore clineignore;
    struct walk_entries kept, ignored;
    size_t read;
    bool cut; /* a limit ended the walk early */
};

/*
 * Stops after `most` entries that are not ignored. Enters the folders for which `enters` holds, or
 * none if it is NULL.
 */
struct walk walk_folder(struct arena *arena, const struct workspace *workspace, const char *folder,
                        size_t most, bool (*enters)(const struct walk_entry *folder));

/* Whether `folder` and those below it hold more than `count` entries, ignored or not. */
bool walk_is_larger(struct arena *arena, const char *folder, size_t count);
