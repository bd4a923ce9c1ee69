/* Makes a reply's plan, taking the conversation before it into account. */
#pragma once

#include "plan/plan.h"
#include "turn/chat_request.h"

/* Reads the native calls from `state`, and sets its `trust`, `asked_again` and `nudged`. */
struct plan reply_plan(struct arena *arena, const struct chat_request *request, struct reply *reply,
                       struct str reasoning, struct turn_state *state);
