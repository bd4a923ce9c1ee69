/* The subprocess: reads requests as JSON Lines and starts a job for each. See docs/protocol.md. */
#pragma once

#include "net/event.h"

/* A value of `op`, and the function that starts it. A list of operations ends with a NULL name. */
struct operation {
    const char *name;
    job_operation *start;
};

struct server {
    struct loop loop; /* must be first: send_event() casts `job->loop` to a server */
    struct arena arena;
    const struct operation *operations;
    int output;
    struct buf line; /* the part of a line that has come so far */
    bool skipping;   /* the line is too long, and its rest is discarded */
    bool output_closed;
};

void server_init(struct server *server, const struct operation *operations, int output);

/* Consumes input, split anywhere, and starts what it asks for. */
void server_feed(struct server *server, struct str bytes);

void server_release(struct server *server);

/* Serves on standard input and output, until either is closed. */
void server_run(const struct operation *operations);
