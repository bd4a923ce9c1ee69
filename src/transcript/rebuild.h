/* Rebuilds a Cline call from a pi call without turn state, such as another provider's. */
#pragma once

#include "transcript/transcript.h"

/*
 * Fills in the name and arguments of `written`, and the header of the
 * result. False for one of our own notices, which stands for no call.
 */
bool rebuild_call(struct arena *arena, const struct toolset *toolset,
                  const struct content_block *block, struct function_call *written,
                  const char **header);
