/* The messages of a stored task, as Cline would send them next: after its own compaction. */
#pragma once

#include "resume/task_list.h"

struct stored_message {
    enum { STORED_USER, STORED_REPLY, STORED_GAP } kind;
    const cJSON *content; /* Anthropic's blocks, or a string; for a gap, our note */
    const char *model;
    int64_t time_ms; /* never later than the truth, so that no read passes for fresher than it is */
};

struct task_log {
    struct stored_message *at;
    size_t len, cap;
};

/* Empty if the messages cannot be read. `skipped` gets a line for each damaged file. */
struct task_log task_log_read(struct arena *arena, const struct task *task, struct buf *skipped);

/* The log of a JSON list of Cline's messages. */
struct task_log task_log_of(struct arena *arena, const cJSON *messages);
