/* The body of a chat request. */
#pragma once

#include "dispatch/host.h"
#include "transcript/transcript.h"

struct chat_body {
    struct buf json;
    cJSON *head;         /* everything but `messages` */
    struct str messages; /* inside `json` */
    size_t tokens;       /* a rough count, on the high side */
};

/* `request` is the extension's; `state` holds the dialect and the environment details. */
struct chat_body request_build(struct arena *arena, const cJSON *request, const struct host *host,
                               const struct transcript *transcript, const struct turn_state *state);
