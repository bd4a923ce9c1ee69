/* How the tools are presented: in the system prompt, or as JSON functions. */
#pragma once

#include "dispatch/host.h"

/* Without tools this is pi's own prompt, unchanged. */
const char *prompt_system(struct arena *arena, const struct host *host, bool native);

/* The `tools` of a request in the native dialect. */
cJSON *prompt_functions(struct arena *arena, const struct host *host);
