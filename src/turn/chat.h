/* One turn: from pi's messages to the events of the next one. docs/architecture.md lists both. */
#pragma once

#include "net/job.h"

job_operation chat_start;
