/* The system prompt. */
#pragma once

#include "host/host.h"

/* Without tools this is pi's own prompt, unchanged. An external request's only gains its tools. */
const char *system_prompt(struct arena *arena, const struct host *host, bool native);
