/* What a chat request tells of pi and of the conversation so far. */
#pragma once

#include "dispatch/host.h"
#include "service/job.h"
#include "transcript/transcript.h"

/* It points into itself, so it must not move. */
struct conversation {
    const cJSON *request, *model;
    struct toolset toolset;
    struct host host;
    struct transcript transcript;
    const struct past_reply *pending; /* the reply whose calls are being handed over, or NULL */

    struct arena *arena;
    const struct sightings *recalled; /* NULL until the host has asked for them */
};

/* False, with the job failed, if the request is not one for a chat. */
bool conversation_read(struct conversation *conversation, struct job *job, const cJSON *request);
