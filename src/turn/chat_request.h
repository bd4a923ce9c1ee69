/* What a chat request tells of pi and of the conversation so far. */
#pragma once

#include "host/host.h"
#include "net/event.h"
#include "request/options.h"
#include "transcript/transcript.h"

/* It points into itself, so it must not move. */
struct chat_request {
    struct chat_params params;
    const char *session_open_id;
    const cJSON *prompts; /* the {timestamp, text} of each new message that may have mentions */
    struct toolset toolset;
    struct host host;
    struct transcript transcript; /* what the model is sent */
    struct transcript unpruned;   /* what has happened; the same unless an extension prunes */
};

MAY_FAIL failure_t chat_request_read(struct chat_request *request, struct job *job,
                                     const cJSON *json);

/* The parts that any request about a session has: all of `host` but its tools and history. */
MAY_FAIL failure_t host_read(struct host *host, struct job *job, const cJSON *json);
MAY_FAIL failure_t host_read_settings(struct host *host, struct job *job, const cJSON *json);
