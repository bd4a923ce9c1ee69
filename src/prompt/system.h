/* The system prompt. */
#pragma once

#include "dispatch/host.h"

/* Without tools this is pi's own prompt, unchanged; a guest's only gains its tools. */
const char *prompt_system(struct arena *arena, const struct host *host, bool native);
