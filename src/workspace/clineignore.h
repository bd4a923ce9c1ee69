/* The project's .clineignore, which keeps every file tool off the paths that it lists. */
#pragma once

#include "workspace/ignore.h"
#include "workspace/paths.h"

struct clineignore {
    const struct ignore *rules; /* NULL if there is no such file */
    const char *folder;
    const char *failure; /* why it cannot be read, in which case it hides everything */
};

struct clineignore clineignore_load(struct arena *arena, const struct workspace *workspace);

/* Whether the absolute `path` or a folder above it is listed. Links are not resolved. */
bool clineignore_hides(struct arena *arena, const struct clineignore *list, const char *path,
                       bool is_folder);

/* The refusal if `path`, or the target of a link in it, is listed; otherwise NULL. */
const char *clineignore_refusal(struct arena *arena, const struct workspace *workspace,
                                const char *path, bool changes);
