/* The project's .clineignore, which keeps every file tool off the paths that it lists. */
#pragma once

#include "spec/spec.h"
#include "workspace/ignore.h"
#include "workspace/paths.h"

struct clineignore_file {
    const char *folder;
    const char *lower_folder,
        *lower_real_folder;                 /* in lower case; the second, with links followed */
    struct ignore_rules rules, lower_rules; /* with those of the files that it includes */
    VEC(const char *) includes;             /* absolute paths, which need not exist */
};

/*
 * The .clineignore of each folder from the working folder up to the workspace's root. Each holds by
 * itself, so none can lift a rule of another.
 */
struct clineignore {
    VEC(struct clineignore_file) files;
    const char *failure; /* why one cannot be read, in which case everything is hidden */
};

struct clineignore clineignore_load(struct arena *arena, const struct workspace *workspace);

/* Whether the absolute `path` or a folder above it is listed, in any case. Follows no link. */
bool clineignore_hides(const struct clineignore *list, const char *path, bool is_folder);

/* Pathspecs with which git leaves out all that is listed. They cannot express a negation. */
struct strings clineignore_git_pathspecs(struct arena *arena, const struct workspace *workspace);

enum clineignore_check {
    CHECK_LISTED =
        1 << 0, /* it is listed: as written, as pi would respell it or behind its links */
    CHECK_ITSELF = 1 << 1, /* a change to it would be a change to a .clineignore */
};

/* The refusal if one of the `checks` holds for `path`, or NULL. Only that is allocated in `arena`.
 */
const char *clineignore_refusal(struct arena *arena, const struct workspace *workspace,
                                const char *path, unsigned checks);

/*
 * The refusal if a .clineignore includes the file `path`, and its new text `after` does more than
 * add rules that hide. `after` is NULL if the file goes away, or if its new text is unknown.
 */
const char *clineignore_include_refusal(struct arena *arena, const struct workspace *workspace,
                                        const char *path, const char *after);
