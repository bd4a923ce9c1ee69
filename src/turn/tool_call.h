/* The guard's second judgement of a call, at pi's `tool_call` hook. */
#pragma once

#include "net/job.h"

/* Ends with a `refusal`, with a `question` for the user, or with neither if the call may run. */
void tool_call_judge(struct job *job, const cJSON *request);
