/* What a chat request tells of pi and of the conversation so far. */
#pragma once

#include "dispatch/host.h"
#include "net/job.h"
#include "transcript/transcript.h"

/* It points into itself, so it must not move. */
struct chat_request {
    const cJSON *json, *model;
    struct toolset toolset;
    struct host host;
    struct transcript transcript;
    const struct past_reply *pending; /* the reply whose calls are being handed over, or NULL */

    struct arena *arena;
    const struct sightings *recalled; /* NULL until the host has asked for them */
};

/* False, with the job failed, if the request is not one for a chat. */
bool chat_request_read(struct chat_request *conversation, struct job *job, const cJSON *request);
