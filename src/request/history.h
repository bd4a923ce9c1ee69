/*
 * The `messages` of a request. What is written for an entry depends only on it
 * and its neighbours' stored state, so each request starts with the one before.
 */
#pragma once

#include "base/json_writer.h"
#include "host/host.h"
#include "request/options.h"
#include "transcript/transcript.h"

struct history_source {
    const struct host *host;
    const char *system, *model;
    const struct request_options *options;
    const struct turn_state *next; /* of the message about to be made */
    const cJSON *functions;        /* NULL in the XML dialect */
};

struct history_facts {
    size_t tokens; /* as last reported, and a rough count, on the high side, of what came since */
    uint64_t
        hash; /* in the native dialect, of all that a signature in the reply will be bound to */
};

/* Writes the items of the list, a turn at a time, so that a long history is never held twice. */
struct history_facts request_history(struct json_writer *json, const struct transcript *transcript,
                                     const struct history_source *source);
