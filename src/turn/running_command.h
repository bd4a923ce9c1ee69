/* What the extension asks before a model's command starts, and while it runs. */
#pragma once

#include "net/job.h"

void command_prepare(struct job *job, const cJSON *request);
void command_watch(struct job *job, const cJSON *request);
