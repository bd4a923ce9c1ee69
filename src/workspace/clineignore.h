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

/* By the text of the absolute `path`. */
bool clineignore_hides(struct arena *arena, const struct clineignore *list, const char *path,
                       bool is_folder);

/* Why a tool must leave `path` alone, also where a link leads to what is listed; or NULL. */
const char *clineignore_refusal(struct arena *arena, const struct workspace *workspace,
                                const char *path, bool changes);
