/* The subprocess protocol: JSON Lines in and out, described in docs/architecture.md. */
#pragma once

#include "net/job.h"

#define PROTOCOL_VERSION 1

struct server {
    struct loop loop; /* first, so that a job leads back to its server */
    struct arena arena;
    int output;
    struct buf line;          /* the part of a line that has come so far */
    bool skipping;            /* the rest of a line that is too long */
    size_t raw_bytes;         /* how many are still to come before the next line */
    struct job *raw_receiver; /* NULL if they are to be skipped */
    bool output_closed;
};

void server_init(struct server *server, int output);

/* Consumes input, split anywhere, and starts what it asks for. */
void server_feed(struct server *server, struct str bytes);

void server_release(struct server *server);

/* Serves until `input` or `output` is closed. */
void server_run(int input, int output);
