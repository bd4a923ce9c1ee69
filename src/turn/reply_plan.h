/* What a reply comes to in the light of the conversation before it. */
#pragma once

#include "plan/plan.h"
#include "turn/chat_request.h"

/* Reads the native calls from `state`, and records there what it decided. */
struct plan reply_plan(struct arena *arena, const struct chat_request *request, struct reply *reply,
                       struct str reasoning, struct turn_state *state);
