/* /cline jobs [stop]: lists the background jobs, and tells the extension which to stop. */
#pragma once

#include "net/job.h"

void choose_job(struct job *job);
