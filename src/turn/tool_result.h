/* pi's `tool_result` hook. */
#pragma once

#include "net/job.h"

/* Ends with the `shaped` result, which has no `text` if pi's is to stay. */
void tool_result_shape(struct job *job, const cJSON *request);
