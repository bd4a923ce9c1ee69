/* What a chat request tells of pi and of the conversation so far. */
#pragma once

#include "host/host.h"
#include "net/event.h"
#include "transcript/transcript.h"

/* It points into itself, so it must not move. */
struct chat_request {
    const cJSON *json, *model;
    const char *model_id;
    struct toolset toolset;
    struct host host;
    struct transcript transcript;
    const struct past_reply *pending; /* the reply whose calls are being handed over, or NULL */

    struct arena *arena;
    const struct file_history *recalled; /* NULL until the host has asked for them */
};

MAY_FAIL failure_t chat_request_read(struct chat_request *request, struct job *job,
                                     const cJSON *json);

bool chat_request_has_hook(const struct chat_request *request, const char *name);
