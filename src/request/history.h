/*
 * Writes the `messages` of a request from the transcript. Each message depends only on pi's
 * messages and their turn state, so that a request starts with the one before, as the upstream's
 * cache needs. The exception is a search result, which is filtered by today's ignore files.
 */
#pragma once

#include "host/host.h"
#include "request/images.h"
#include "request/options.h"
#include "transcript/transcript.h"

struct history_source {
    const struct host *host;
    const char *system, *model;
    const struct request_options *options;
    const struct images *images;
    const struct turn_state *next; /* the state of the message about to be made */
    const cJSON *functions;        /* NULL in the XML dialect */
};

struct history {
    cJSON *messages;
    size_t tokens; /* as last reported, and a rough count, on the high side, of what came since */
    uint64_t hash; /* in the native dialect, of all that binds the reply's reasoning signatures */
};

struct history request_history(struct arena *arena, const struct transcript *transcript,
                               const struct history_source *source);
