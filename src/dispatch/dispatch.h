/* Deciding what one call becomes, by the tool's routes and the guard, with no side effect. */
#pragma once

#include "route/handling.h"

/*
 * The action for one part of a call, counted from 0. Files are read as they are now, so call this
 * only when the call is due.
 */
struct action dispatch(struct arena *arena, const struct host *host, const struct bound_call *bound,
                       size_t part);

/*
 * For showing a long call while it arrives. If the value of `body` would go to
 * pi unchanged, returns the call with the other values and names its argument.
 */
bool dispatch_preview(struct arena *arena, const struct host *host, const struct bound_call *bound,
                      const struct param *body, struct action *action, const char **body_arg);
