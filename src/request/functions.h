/* The tools as JSON functions, for the native dialect. */
#pragma once

#include "host/host.h"

/* The `tools` of a request. */
cJSON *request_functions(struct arena *arena, const struct host *host);
