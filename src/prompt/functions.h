/* The tools as JSON functions, for the native dialect. */
#pragma once

#include "dispatch/host.h"

/* The `tools` of a request. */
cJSON *prompt_functions(struct arena *arena, const struct host *host);
