/* The place in which pi works, and paths as its tools take them. */
#pragma once

#include "base/path.h"
#include "config/config.h"

struct workspace {
    const char *cwd, *home;
    const char *root;        /* the top of the repository that `cwd` is in; outside one, `cwd` */
    const cJSON *env;        /* variables that pi scopes to this provider */
    const char *search_path; /* where pi's shell looks for programs */
    const cJSON *programs;   /* if set, the names that count as installed instead */
    cJSON *files;            /* if set, contents by absolute path that hide the disk's */
    bool no_disk;            /* nothing is taken from this machine: no file, and no variable */

    /* How pi respells a path. The extension gives both to the subprocess as variables. */
    bool rewrites_paths;        /* pi 1.10 drops a leading "@" and makes Unicode spaces plain */
    const char *decompositions; /* Node's NFD but for Hangul: each character, its parts, a space */

    /* An extension has replaced these tools of pi's, so they may work on another disk. */
    bool files_elsewhere, shell_elsewhere;
    bool shell_in_wsl; /* pi's bash is that of WSL, which has drive C at /mnt/c */
};

/* The workspace on this machine whose working folder is `cwd`. */
struct workspace workspace_new(struct arena *arena, const struct config *config, const char *cwd);

/* Sets `cwd`, which is absolute, and `root` with it. */
void workspace_set_cwd(struct workspace *workspace, struct arena *arena, const char *cwd);

/* The nearest folder from the absolute `folder` upwards that has a .git; otherwise `folder`. */
const char *path_repository_root(struct arena *arena, const char *folder);

/* The path of a file:// URL. Anything else is returned as it is. */
const char *path_from_url(struct arena *arena, const char *path);

/* `path`, in any spelling, made absolute in the form of base/path.h. Follows no link. */
const char *path_resolve(const struct workspace *workspace, struct arena *arena, const char *path);

/*
 * The absolute path that pi's tool `pi_tool` opens when it receives the argument `path`. Most tools
 * try other spellings of a path that does not exist.
 */
const char *path_opened_by(const struct workspace *workspace, struct arena *arena,
                           const char *pi_tool, const char *path);

/* The file behind `absolute`, with every link followed, even one whose target does not exist. */
const char *path_real(const struct workspace *workspace, struct arena *arena, const char *absolute);

/*
 * `path` spelled so that pi's file tools, or a shell command,
 * take it as a path and nothing else.
 */
const char *path_for_pi(struct arena *arena, const char *path);
const char *path_for_shell(const struct workspace *workspace, struct arena *arena,
                           const char *path);

/* For a shell: the file that pi's `write` names, even where "link/.." would lead elsewhere. */
const char *path_by_text(const struct workspace *workspace, struct arena *arena, const char *path);
