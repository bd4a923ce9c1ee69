/* What is added to the user's turn: environment details, and a note on resuming. */
#pragma once

#include "host/host.h"
#include "transcript/transcript.h"

/*
 * Sets the `resume_note`, `environment` and `listed_folder` of `state`, whose `session_open_id` is
 * set. The time is that of the latest message, so that a retry repeats its request.
 */
void request_environment(struct arena *arena, const struct host *host,
                         const struct transcript *transcript, size_t context_window,
                         struct turn_state *state);
