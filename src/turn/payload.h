/*
 * The request as pi's onPayload hook sees it. pi always passes that hook, though
 * mostly nobody listens, so a long history goes back only if somebody asks.
 */
#pragma once

#include "turn/request.h"

/* Calls back with the body to send in its place, or NULL. `state` is what `body` was built with. */
void payload_offer(struct job *job, const struct chat_body *body, const struct turn_state *state,
                   void (*on_answer)(struct job *job, const cJSON *replacement));

/* Builds the messages that an offer left out, and sends nothing to the service. */
job_operation payload_render;
