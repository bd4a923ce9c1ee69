/* The place in which pi works, and paths as its tools take them. */
#pragma once

#include "base/path.h"
#include "config/config.h"

struct workspace {
    const char *cwd, *home;
    const char *cline_dir;   /* CLINE_DIR, or NULL */
    const char *search_path; /* where pi's shell looks for programs */
    const cJSON *programs;   /* if set, the names that count as installed instead */
    cJSON *files;            /* if set, contents by absolute path that hide the disk's */
    bool no_disk;            /* nothing is taken from this machine: no file, and no variable */

    /* An extension has replaced these tools of pi's, so they may work on another disk. */
    bool files_elsewhere, shell_elsewhere;
};

/* The workspace on this machine whose working folder is `cwd`. */
struct workspace workspace_new(struct arena *arena, const struct config *config, const char *cwd);

/* The absolute path that pi's file tools make of `path`. */
const char *path_resolve(const struct workspace *workspace, struct arena *arena, const char *path);

/*
 * `path` spelled so that pi's file tools, or a shell command,
 * take it as a path and nothing else.
 */
const char *path_for_pi(struct arena *arena, const char *path);
const char *path_for_shell(const struct workspace *workspace, struct arena *arena,
                           const char *path);

/* For a shell: the file that path_resolve() names, even where "link/.." would lead elsewhere. */
const char *path_by_text(const struct workspace *workspace, struct arena *arena, const char *path);
