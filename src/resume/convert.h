/* A stored task as pi's messages. */
#pragma once

#include "resume/task_log.h"

/*
 * Every call gets a new id and a result, so that any provider takes the history and nothing runs
 * again. Paths are respelled if the task ran in another folder than the workspace's. A last message
 * tells the model and the user where the conversation is from. NULL if `log` has nothing to show.
 */
cJSON *task_convert(struct arena *arena, const struct workspace *workspace, const struct task *task,
                    struct task_log log);

/* The day and minute of the task's last change, in local time. */
const char *task_date(struct arena *arena, const struct task *task);
