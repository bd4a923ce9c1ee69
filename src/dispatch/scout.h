/*
 * What is worked out for a search or a listing before it runs: the facts of spec/explore.yaml.
 * A look at our disk only makes the command cheaper. All that the model gets comes from pi.
 */
#pragma once

#include "dispatch/bind.h"
#include "dispatch/host.h"
#include "dispatch/view.h"

struct scout {
    struct view view;
    struct globs facts[FACT_CLINEIGNORE + 1];
};

/* `bound`'s tool has a view. */
struct scout *scout_call(struct arena *arena, const struct host *host,
                         const struct bound_call *bound);

/* Appends the part of that name, with its items as shell words if `quoted`. */
void scout_add_part(struct buf *out, const struct scout *scout, struct str name, bool quoted);

/* Whether the route needs a POSIX form of the pattern, and there is none. */
bool scout_lacks_regex(const struct scout *scout, const struct route *route);
