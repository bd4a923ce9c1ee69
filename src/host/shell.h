/* The shell that really runs the model's commands. */
#pragma once

#include "host/host.h"

/* Takes note of `path`, the program behind pi's bash tool. */
void host_set_bash(struct arena *arena, struct host *host, const char *path);

/* For a pi that has found no bash: its `tools` without that one, if another shell is among them. */
const cJSON *tools_without_bash(struct arena *arena, const cJSON *tools);

/* For the system prompt. */
const char *host_describe_shell(struct arena *arena, const struct host *host);
