/* What the user has said that the model may do: Plan mode, approval and .clineignore. */
#pragma once

#include "route/handling.h"

/* Why the call must not even be routed, or NULL. */
const char *guard_refusal(struct arena *arena, const struct host *host,
                          const struct bound_call *bound);

/*
 * For a call that has been routed: sets the action's `ask`, or
 * refuses it where nobody can be asked.
 */
void guard_ask(struct handling *handling);
