/* The body of a chat request. */
#pragma once

#include "base/bounds.h"
#include "turn/conversation.h"

#define REQUEST_TOO_LARGE                                                                          \
    "The conversation is larger than pi-cline's limit of 64 MiB for a request; run /compact or "   \
    "/new."

struct chat_body {
    struct buf json;
    cJSON *head;         /* everything but `messages` */
    struct str messages; /* inside `json` */
    size_t tokens;       /* a rough count, on the high side */
};

/*
 * `state` holds the dialect and the environment details. False, with the
 * job failed, if the body is too large; it then lacks some of its text.
 */
bool request_build(struct job *job, const struct conversation *conversation,
                   const struct turn_state *state, struct chat_body *body);
