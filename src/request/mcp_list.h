/* The section of the system prompt that names the MCP tools which pi does not declare. */
#pragma once

#include "host/host.h"

/* NULL if there is no such tool, or no way to call one. */
const char *mcp_list(struct arena *arena, const struct host *host);
