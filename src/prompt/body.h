/* The body of a chat request. */
#pragma once

#include "base/limits.h"
#include "cline/fitting.h"
#include "turn/chat_request.h"

#define REQUEST_TOO_LARGE                                                                          \
    "The conversation is larger than pi-cline's limit of 64 MiB for a request; run /compact or "   \
    "/new."

struct chat_body {
    struct buf json;
    cJSON *head;         /* everything but `messages` */
    struct str messages; /* inside `json` */
    struct fitting fitting;
    size_t tokens;      /* of the input, on the high side */
    const char *prefix; /* for the turn state of the reply */
};

/*
 * `state` holds the dialect and the environment details. False, with the
 * job failed, if the body is too large; it then lacks some of its text.
 */
bool body_build(struct job *job, const struct chat_request *conversation,
                const struct turn_state *state, struct lessons lessons, struct chat_body *body);
