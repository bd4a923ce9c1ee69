/* pi's /cline command. The extension only shows its "say" events and asks its "select" events. */
#pragma once

#include "service/job.h"

job_operation command_start;
