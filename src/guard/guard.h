/*
 * The one judge of a call's effects, against Plan mode, .clineignore, lost work and approval.
 *
 * It is asked at hand-over, so that the model hears of a refusal at once, and again at pi's
 * `tool_call`, for what has changed since and for calls that we did not make. The user is asked
 * only then.
 */
#pragma once

#include "guard/guarded_call.h"

struct decision {
    struct effects effects; /* of the call */
    const char *refusal;    /* if set, the call does not run, and this is the error for it */
    struct file_op suspect; /* set if the refusal is lifted by sending the same call again */

    /* If set, the call runs only once the user has allowed it. */
    const cJSON *permissions; /* what an answer of "always" adds to the host's `remembered` */
    const char *always;       /* the label of that answer */
};

struct decision guard_judge(struct arena *arena, const struct host *host,
                            const struct guarded_call *call);
