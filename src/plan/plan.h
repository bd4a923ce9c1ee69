/* A plan lists the calls of one reply, bound and in order. It has nothing to do with Plan mode. */
#pragma once

#include "parse/reply.h"
#include "plan/bind.h"

/*
 * Which changing calls run although they look like quoted examples: none, those in a final code
 * fence, or all. Turn state stores these numbers.
 */
enum trust { TRUST_NONE = 0, TRUST_FENCED = 1, TRUST_QUOTED = 2 };

struct plan_source {
    const cJSON *native_calls; /* a list of {id, name, arguments} */
    struct str reasoning;      /* what came through the reasoning channel */
    enum trust trust;
};

struct plan {
    struct calls written; /* the calls as written: those in the text, then the native ones */
    size_t markup_count;
    struct bound_calls calls;
    bool only_thinking;
    bool fenced;            /* a call stands in a code fence */
    bool quoted;            /* a changing call looks like a quoted example */
    const char *calls_hash; /* a hash of the calls, less their advisory values */
};

/* Makes the plan of a reply that has ended. */
struct plan plan_make(struct arena *arena, struct reply *reply, const struct plan_source *source);

/*
 * Adds a remark on the whole reply, as a call with no tool: an error in `refusal`, or else plain
 * text in `answer`.
 */
void plan_add_remark(struct arena *arena, struct plan *plan, const char *refusal,
                     const char *answer);
