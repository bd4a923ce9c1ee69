/* pi's file tools, played in memory. */
#pragma once

#include "workspace/disk.h"

/*
 * Does in `files` what pi's read, write or edit would do on disk, for trying
 * things out. False if it fails or is another tool. `output` gets the result.
 */
bool simulate_call(struct workspace *workspace, struct arena *arena, const char *tool,
                   const cJSON *args, const char **output);
