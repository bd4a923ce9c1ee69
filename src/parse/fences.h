/*
 * Markdown code spans and fences. A call inside one is only an example, unless the fence is
 * labelled as a tool call or ends the reply.
 */
#pragma once

#include "parse/reply.h"

/* Handles the run of backticks or tildes at `reply->at`; see steps.h. */
bool step_run(struct reply *reply);

/*
 * Decides whether the calls in a fence are parsed or shown as text. They are parsed if only calls
 * follow until the reply ends. `offset` is the start of the fence's first call or JSON.
 */
void judge_fence(struct reply *reply, size_t offset);
