/* The request as pi's onPayload hook sees it. */
#pragma once

#include "prompt/body.h"

/* Calls back with the body to send in its place, or NULL. */
void payload_offer(struct job *job, const struct chat_body *body,
                   void (*on_answer)(struct job *job, const cJSON *replacement));

/* The protocol's `render`: builds a chat's messages, and sends nothing to the service. */
job_operation payload_render;
