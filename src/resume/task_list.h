/* Finding the tasks that Cline has stored: today's sessions, and the older task folders. */
#pragma once

#include "workspace/paths.h"

struct task {
    const char *id;
    const char *title;  /* one printable line */
    const char *cwd;    /* absolute; NULL if it is not known */
    const char *folder; /* of its files */
    bool is_session;
    int64_t started_ms, updated_ms;
    const cJSON *deleted_range; /* of an older task: the first and last message that Cline cut */
};

struct tasks {
    struct task *at;
    size_t len, cap;
};

/*
 * The tasks of the workspace's repository, the newest first; or, with an `id`, that task from any
 * project. `id` is only compared with the names of folders. `skipped` gets a line for each damaged
 * file.
 */
struct tasks tasks_find(struct arena *arena, const struct workspace *workspace, const char *id,
                        struct buf *skipped);

/* Reads the file `name` of `task`, in which {id} stands for its id. NULL if missing or damaged. */
const cJSON *task_file(struct arena *arena, const struct task *task, const char *name, int type,
                       struct buf *skipped);

/* A count of milliseconds since 1970, or an ISO date; 0 for anything else. */
int64_t stored_time(struct arena *arena, const cJSON *value);
