/* The body of a chat request. */
#pragma once

#include "turn/conversation.h"

struct chat_body {
    struct buf json;
    cJSON *head;         /* everything but `messages` */
    struct str messages; /* inside `json` */
    size_t tokens;       /* a rough count, on the high side */
};

/* `state` holds the dialect and the environment details. */
struct chat_body request_build(struct arena *arena, const struct conversation *conversation,
                               const struct turn_state *state);
