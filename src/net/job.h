/*
 * The event loop. A job is one piece of work with its own memory; at any time
 * it waits for one HTTP exchange, one timer, an answer, or a child job.
 *
 * Callbacks run from loop_turn(), never from inside libcurl, so they may start,
 * finish and cancel anything. A job's memory lasts until loop_reap().
 */
#pragma once

#include "net/http.h"

struct job;

/* `attachment` is further JSON text, or empty. Both are valid during the call only. */
typedef void job_listener(struct job *job, const cJSON *event, struct str attachment);

/* Every operation starts this way. `request` lives as long as the job. */
typedef void job_operation(struct job *job, const cJSON *request);

struct loop {
    CURLM *multi;
    struct job *jobs;
    int64_t looked_at; /* when the network was last looked at */
};

struct job {
    struct loop *loop;
    struct job *next, *parent;
    struct arena arena;
    struct config config;
    job_listener *listener;
    double id;   /* for the listener */
    void *state; /* for the operation */
    bool finished;

    /* pi's messages, if they come ahead of the request. */
    struct buf packed;
    bool awaits_request, packed_too_large;

    struct http http;
    void (*on_http)(struct job *job);
    int64_t wake_at;
    void (*on_wake)(struct job *job);
    void (*on_answer)(struct job *job, const cJSON *answer);
};

void loop_init(struct loop *loop);

/*
 * Waits for the network, a timer or `fd` (unless -1), and
 * serves the jobs. True if `fd` has input.
 */
bool loop_turn(struct loop *loop, int fd);

/* Frees the finished jobs. True if any job is left. */
bool loop_reap(struct loop *loop);

/* Drops all jobs without a word. */
void loop_release(struct loop *loop);

struct job *job_new(struct loop *loop, job_listener *listener);

/* Runs `operation` with the parent's configuration; it is dropped when the parent finishes. */
void job_spawn(struct job *parent, job_operation *operation, const cJSON *request,
               job_listener *listener);

void job_emit(struct job *job, const cJSON *event);
void job_emit_attached(struct job *job, const cJSON *event, struct str attachment);

/* Emits {"type":"say"} with text for the user. */
void job_say(struct job *job, const char *text);

/* Emits `event` and calls back with the answer, which is NULL for "no choice" or "no change". */
void job_ask(struct job *job, const cJSON *event, struct str attachment,
             void (*on_answer)(struct job *job, const cJSON *answer));

/* Emits the job's last event, "done" or "error". Any later one is ignored. */
void job_finish(struct job *job, const cJSON *event);
void job_fail(struct job *job, const char *message);

/*
 * Calls back when the exchange is over and, for a stream, whenever data came.
 * Fails the job if the request cannot be made.
 */
void job_request(struct job *job, const struct http_request *request,
                 void (*on_http)(struct job *job));

void job_sleep(struct job *job, int64_t ms, void (*on_wake)(struct job *job));

static inline bool event_is(const cJSON *event, const char *type)
{
    return same(json_get_string(event, "type"), type);
}
