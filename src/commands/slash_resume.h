/* /cline resume: lists Cline's tasks, and hands one to the extension as pi's messages. */
#pragma once

#include "net/job.h"

void resume_task(struct job *job);
