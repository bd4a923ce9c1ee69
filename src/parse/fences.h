/* Markdown's code spans and fences, in which a call is an example unless there is a sign. */
#pragma once

#include "parse/reply.h"

/* The step for a run of backticks or tildes. */
bool step_run(struct reply *reply);

/*
 * Decides about a fence whose first call, or JSON, starts at `offset`: with nothing but calls to
 * the end of the reply they are read, and otherwise quoted.
 */
void judge_fence(struct reply *reply, size_t offset);
