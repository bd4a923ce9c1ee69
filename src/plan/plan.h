/* Everything that one reply asks for, in order. */
#pragma once

#include "parse/reply.h"
#include "plan/bind.h"

/* Which changes run although they may be quoted. The values are stored. */
enum trust { TRUST_NONE, TRUST_FENCED, TRUST_QUOTED };

struct plan_source {
    const cJSON *native_calls; /* a list of {id, name, arguments} */
    struct str reasoning;      /* what came through the reasoning channel */
    enum trust trust;
};

struct plan {
    struct calls written; /* those in the text, then the native ones */
    size_t markup_count;
    struct bound_calls calls;
    bool only_thinking;
    bool fenced;            /* one of them stands in a code fence */
    bool quoted;            /* more trust would let one more of them run */
    const char *calls_hash; /* the same for the same calls, advisory values aside */
};

/* `reply` has ended. */
struct plan plan_make(struct arena *arena, struct reply *reply, const struct plan_source *source);

/* Adds something that we have to say about the reply as a whole: a `refusal`, or an `answer`. */
void plan_add_remark(struct arena *arena, struct plan *plan, const char *refusal,
                     const char *answer);
