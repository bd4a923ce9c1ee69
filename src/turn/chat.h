/* One turn: from pi's messages to the events of the next one. docs/architecture.md lists both. */
#pragma once

#include "service/job.h"

#define REQUEST_TOO_LARGE                                                                          \
    "The conversation is larger than pi-cline's limit of 64 MiB for a request; run /compact or "   \
    "/new."

job_operation chat_start;
