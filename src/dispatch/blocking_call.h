/* Which calls of a reply still run once an earlier one has gone wrong, or has not ended. */
#pragma once

#include "host/host.h"
#include "plan/plan.h"

/*
 * The earlier call whose status keeps `bound` from running, or NULL. Reads always run. After a
 * failed edit, edits to other files still run. A call that the guard forbids is not blocked
 * either, so that the model hears all refusals of a reply at once.
 */
const struct bound_call *blocking_call(struct arena *arena, const struct host *host,
                                       const struct plan *plan, const struct bound_call *bound);
