/* Background jobs: commands that the turn has stopped waiting for. The extension runs them. */
#pragma once

#include "base/json.h"

struct background_job {
    const char *call_id; /* of the pi call that started it */
    const char *command; /* as one short line */
    const char *log;     /* the file that gets its output */
    const char *stop;    /* a command that stops it */
    bool serves;         /* it is not meant to end */
    int64_t ended_ms;    /* since 1970; 0 while it runs */
    const cJSON *status; /* its exit status; NULL if it runs or was killed */
};

struct background_jobs {
    struct background_job *at;
    size_t len, cap;
};

/* These read the extension's record of a job, and a list of those. */
struct background_job background_job_read(struct arena *arena, const cJSON *json);
struct background_jobs background_jobs_read(struct arena *arena, const cJSON *list);

/* The job that the pi call `call_id` has left, or NULL. */
const struct background_job *background_job_of(struct background_jobs jobs, const char *call_id);
