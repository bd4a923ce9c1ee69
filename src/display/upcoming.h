/*
 * A line for each call that pi does not have yet, from when it starts to arrive. pi gets a reply's
 * calls only once it has ended, and then one change at a time, so it cannot show them itself.
 */
#pragma once

#include "cline/completion.h"
#include "display/presenter.h"
#include "plan/plan.h"

struct partial_call {
    const struct tool *tool;
    size_t start, end; /* of its subject in the reply; 0 until known */
};

/* Starts zeroed. */
struct upcoming {
    VEC(struct partial_call) calls;
    size_t settled; /* how many of the reply's calls had ended when `frame` began */
    size_t token;   /* the first that has not been looked at */
    struct frame frame;
    bool in_call;
    uint64_t shown;
};

/*
 * Updates the lines while the reply arrives. They are a guess: where a call with a body ends is
 * known only when the reply has ended.
 */
void upcoming_follow(struct upcoming *upcoming, struct presenter *presenter,
                     const struct reply *reply, const struct fragments *native);

void upcoming_show_waiting(struct presenter *presenter, const struct plan *plan, size_t first);
