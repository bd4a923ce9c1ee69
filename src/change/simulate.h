/* A simulation of pi's file tools in memory, for `translate` and the doctor's live check. */
#pragma once

#include "workspace/disk.h"

/*
 * Does to `workspace->files` what pi's read, write or edit would do on disk, and sets `output` to
 * the result. False if the call fails or is of another tool.
 */
bool simulate_call(struct workspace *workspace, struct arena *arena, const char *tool,
                   const cJSON *args, const char **output);
