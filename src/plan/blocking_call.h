/* Which calls of a reply still run once an earlier one has gone wrong. */
#pragma once

#include "host/host.h"
#include "plan/plan.h"

/*
 * The earlier call whose fate keeps `bound` from running, or NULL. Reads always run, and after
 * a refused edit so do edits to other files.
 */
const struct bound_call *blocking_call(struct arena *arena, const struct host *host,
                                       const struct plan *plan, const struct bound_call *bound);
