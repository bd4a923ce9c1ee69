/* Following a tool's routes to an action, before the guard has judged it. */
#pragma once

#include "route/handling.h"

/* The result is in the `action` of what is returned. */
struct handling route_call(struct arena *arena, const struct host *host,
                           const struct bound_call *bound, size_t part);
