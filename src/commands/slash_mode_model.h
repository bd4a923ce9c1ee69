/* /cline plan-model and /cline act-model. */
#pragma once

#include "net/job.h"

void choose_plan_model(struct job *job);
void choose_act_model(struct job *job);
