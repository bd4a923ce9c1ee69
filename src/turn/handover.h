/*
 * Hands a reply's calls to pi in their order. pi runs the calls of one message in parallel, so a
 * message gets several reads or one change, and the rest wait for pi's next request. An external
 * request runs its calls itself, so it gets them all at once.
 */
#pragma once

#include "display/presenter.h"
#include "plan/plan.h"

/* How a reply's calls were dealt with, for translate --explain and the spec's examples. */
struct trace {
    struct buf lines;
    VEC(struct action) actions;
};

/* Makes a reply's first message: the rest of its text, its plan in `state`, and handover_next(). */
void handover_first(struct presenter *presenter, const struct reply *reply, struct plan *plan,
                    struct turn_state *state, struct trace *trace);

/*
 * Presents the calls that are due, from `state->next_call` on. Updates the steps and progress in
 * `state`, and the status of each call in `plan`. If the model should be asked again, the message
 * holds at least one pi call. `trace` may be NULL.
 */
void handover_next(struct presenter *presenter, struct plan *plan, struct turn_state *state,
                   struct trace *trace);
