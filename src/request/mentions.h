/* What the user has mentioned, in the form that Cline's models know. */
#pragma once

#include "host/host.h"
#include "transcript/state.h"

/* A block for each mention that was fetched, and a line for each that was not. */
struct str mention_blocks(struct arena *arena, const struct host *host, struct outcomes outcomes);
