/* What dispatch knows of the pi session that a call is for. */
#pragma once

#include "spec/toolset.h"

struct host {
    const struct toolset *toolset;
    const char *cwd, *home;
    const char *system;      /* pi's system prompt, which lists the skills */
    const char *search_path; /* where pi's shell looks for programs */
    const cJSON *programs;   /* if set, the names that count as installed instead */
    cJSON *files;            /* if set, contents by absolute path that hide the disk's */
    bool no_disk;
    bool no_task_lists; /* pi's Markdown would drop the boxes of a checklist */
};

/* The absolute path that pi's file tools make of `path`. */
const char *host_resolve(const struct host *host, struct arena *arena, const char *path);

/*
 * `path` spelled so that pi's file tools, or a shell command,
 * take it as a path and nothing else.
 */
const char *host_path_for_pi(struct arena *arena, const char *path);
const char *host_path_for_shell(const struct host *host, struct arena *arena, const char *path);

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
