/* The MCP servers that the user has set up in Cline, in the form that pi takes. */
#pragma once

#include "workspace/paths.h"

struct cline_mcp {
    cJSON *servers;      /* by pi's name: an entry as in pi's mcp.json. It may hold secrets */
    struct buf warnings; /* a line for each file or server that cannot be used as it is */
};

/* Reads the files of spec/setup.yaml. A disabled server is left out in silence. */
struct cline_mcp cline_mcp_read(struct arena *arena, const struct workspace *workspace);

/*
 * pi's name for the server that Cline calls `name`, if `namespaces` has a member for it; else
 * `name` itself.
 */
const char *cline_mcp_find(struct arena *arena, const cJSON *namespaces, const char *name);
