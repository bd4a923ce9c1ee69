/*
 * Before the service is asked, a message of our own hands pi the calls that fetch what the user has
 * mentioned. They go through dispatch/ like a reply's, so every guard and hook sees them.
 */
#pragma once

#include "display/presenter.h"
#include "turn/chat_request.h"

/* Presents those calls, and records them in `state`. False if there is nothing to fetch. */
bool mentions_hand_over(struct presenter *presenter, struct chat_request *request,
                        struct turn_state *state);
