/* The variables that keep git from waiting in an editor or a prompt that nobody can see. */
#pragma once

#include "base/json.h"

/* By name, the changes to the environment of `command`. A null removes the variable. */
cJSON *git_env(struct arena *arena, const char *command);
