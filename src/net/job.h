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
struct event; /* the loop only passes these on */

/* `event` is valid during the call only. */
typedef void job_listener(struct job *job, const struct event *event);

/* Every operation starts this way. `request` lives as long as the job. */
typedef void job_operation(struct job *job, const cJSON *request);

struct loop {
    CURLM *multi;
    struct job *jobs;
    int64_t polled_at; /* when loop_turn() last polled the network */
};

struct job {
    struct loop *loop;
    struct job *next, *parent;
    struct arena arena;
    struct config config;
    job_listener *listener;
    void *context; /* for the listener */
    void *state;   /* for the operation */
    bool finished;

    struct http http;
    void (*on_http)(struct job *job);
    int64_t wake_at;
    void (*on_wake)(struct job *job);
    void (*on_answer)(struct job *job, const cJSON *answer);
};

void loop_init(struct loop *loop);

/* Waits for the network, a timer or `fd` (unless -1), and serves jobs. */
void loop_turn(struct loop *loop, int fd);

/* Frees the finished jobs. True if any job is left. */
bool loop_reap(struct loop *loop);

/* Drops all jobs, emitting no event, and frees the loop. */
void loop_release(struct loop *loop);

struct job *job_new(struct loop *loop, job_listener *listener);

/* Runs `operation` with the parent's configuration; it is dropped when the parent finishes. */
void job_spawn(struct job *parent, job_operation *operation, const cJSON *request,
               job_listener *listener);

void job_emit(struct job *job, const struct event *event);

/* Emits `event` and calls back with the answer, which is NULL for "no choice" or "no change". */
void job_ask(struct job *job, const struct event *event,
             void (*on_answer)(struct job *job, const cJSON *answer));

/* Passes `answer` to the callback of job_ask(). Does nothing if no question is open. */
void job_answer(struct job *job, const cJSON *answer);

/* Emits the job's last event. Any later one is ignored. */
void job_finish(struct job *job, const struct event *event);

/* Calls back when the exchange is over and, for a stream, whenever data came. */
MAY_FAIL failure_t job_request(struct job *job, const struct http_request *request,
                               void (*on_http)(struct job *job));

void job_sleep(struct job *job, int64_t ms, void (*on_wake)(struct job *job));
