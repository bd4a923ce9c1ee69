/* What dispatch knows of the pi session that a call is for. */
#pragma once

#include "dispatch/sightings.h"
#include "spec/toolset.h"

struct host {
    const struct toolset *toolset;
    const char *cwd, *home;
    const char *system;       /* pi's system prompt, which lists the skills */
    const char *search_path;  /* where pi's shell looks for programs */
    const cJSON *programs;    /* if set, the names that count as installed instead */
    cJSON *files;             /* if set, contents by absolute path that hide the disk's */
    const cJSON *env;         /* variables that win over the process's */
    bool no_disk;             /* nothing is taken from this machine: no file, and no variable */
    bool no_task_lists;       /* pi's Markdown would drop the boxes of a checklist */
    bool no_calls;            /* the reply must hand pi no call */
    bool keeps_mixed_endings; /* pi's edit does not give all lines the same ending */

    /* An extension has replaced these tools of pi's, so they may work on another disk. */
    bool files_elsewhere, shell_elsewhere;

    /* May be NULL. It is asked only when a file is about to change, since it reads all history. */
    struct sightings (*recall)(void *context);
    void *context;
};

static inline struct sightings host_sightings(const struct host *host)
{
    return host->recall ? host->recall(host->context) : (struct sightings){ 0 };
}

/* Whether `setting`, such as "NAME=value", holds. The value's case and padding do not count. */
bool host_has_setting(const struct host *host, const char *setting);

bool path_is_relative(const char *path);

/* The absolute path that pi's file tools make of `path`. */
const char *host_resolve(const struct host *host, struct arena *arena, const char *path);

/*
 * `path` spelled so that pi's file tools, or a shell command,
 * take it as a path and nothing else.
 */
const char *host_path_for_pi(struct arena *arena, const char *path);
const char *host_path_for_shell(const struct host *host, struct arena *arena, const char *path);

/* For a shell: the file that host_resolve() names, even where "link/.." would lead elsewhere. */
const char *host_path_by_text(const struct host *host, struct arena *arena, const char *path);

bool host_exists(const struct host *host, struct arena *arena, const char *path);
bool host_is_folder(const struct host *host, struct arena *arena, const char *path);

/* Reads a file as text. Returns 0, an error of file_read(), or EILSEQ if it is not UTF-8. */
int host_read(const struct host *host, struct arena *arena, const char *path, struct str *text);

bool host_has_program(const struct host *host, const char *program);

/*
 * Does in `files` what pi's read, write or edit would do on disk, for trying
 * things out. False if it fails or is another tool. `output` gets the result.
 */
bool host_pretend(struct host *host, struct arena *arena, const char *tool, const cJSON *args,
                  const char **output);
