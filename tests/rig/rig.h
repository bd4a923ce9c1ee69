/*
 * Whole turns without pi or Node. The real server talks HTTP to a scripted service
 * on loopback, and a small pi runs its calls, for real, in a scratch folder.
 */
#pragma once

#include <stdio.h>

#include "protocol/server.h"

#define RIG_API_KEY "rig-key-5d1c9e"

struct service {
    struct arena *arena;
    int listener, connection, port;
    struct buf incoming;
    struct str outgoing;
    VEC(const char *) script; /* whole HTTP responses; after them comes a plain answer */
    size_t answered;
    VEC(const char *) requests; /* each with its head */
};

void service_open(struct service *service, struct arena *arena);
void service_close(struct service *service);

/* Does what can be done without waiting, and returns the descriptor to wait on. */
int service_pump(struct service *service);

void service_script_http(struct service *service, int status, const char *body);

/*
 * Scripts a stream. `step` may have `reasoning`, `reply`, `calls`
 * ([name, arguments] pairs), `finish` and `usage`.
 */
void service_script_step(struct service *service, const cJSON *step);

/* NULL if there is no such request, or it has no JSON. */
const cJSON *service_body(const struct service *service, size_t index);

/* The messages of a request from the one at `first` on, as "role:" and then their text. */
const char *service_messages(const struct service *service, size_t index, int first);

struct rig {
    struct arena *arena;
    const char *root, *work;
    struct service service;
    struct server server;
    FILE *output;

    cJSON *members;  /* of every request, unless it has its own */
    cJSON *messages; /* pi's */
    cJSON *answers;  /* for the questions to come */

    struct buf log;   /* a line for each event that a user or pi would notice */
    struct buf shown; /* the assistant's text */
    cJSON *called;    /* the names of pi's tools that ran */
    cJSON *guards;    /* the guard's record of each call, by its id */
    const cJSON *first_usage;
    int64_t pause_ms; /* added to the time between two messages */
};

/* It points into itself, so it must not move. */
void rig_open(struct rig *rig, struct arena *arena);
void rig_close(struct rig *rig);

/* Makes one request, and returns its events. */
const cJSON *rig_request(struct rig *rig, const cJSON *request);

/* What pi does with a prompt: turns and calls, until the model stops or fails for good. */
void rig_prompt(struct rig *rig, const char *text);

/* In the scratch folder. rig_read() gives NULL for what is no file. */
void rig_write(const struct rig *rig, const char *path, const char *content);
const char *rig_read(const struct rig *rig, const char *path);

/* Runs one of pi's tools. The result has the members of a `shape` request, such as `text`. */
cJSON *rig_run_tool(const struct rig *rig, const char *name, const cJSON *args);
