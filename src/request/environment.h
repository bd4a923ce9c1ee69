/* What is added to the user's turn: environment details, and a note on resuming. */
#pragma once

#include "host/host.h"
#include "request/options.h"
#include "transcript/transcript.h"

/*
 * Sets the `resume_note`, `environment`, `listed_folder` and `plan_mode` of `state`, whose
 * `session_open_id` and `native` are set. `environment` stays NULL if there is no news. The time is
 * that of the latest message, so that a retry repeats its request.
 */
void request_environment(struct arena *arena, const struct host *host,
                         const struct transcript *transcript, const struct chat_params *params,
                         struct turn_state *state);
