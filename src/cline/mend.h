/* Learning from a refusal, by the mend rules of spec/errors.yaml. */
#pragma once

#include "cline/fault.h"
#include "cline/fitting.h"

/* A request that the service did not take. */
struct refusal {
    struct fault_facts facts;
    const char *model;
    const struct fitting *fitting;
    size_t input_tokens;
    double last_reply_time;
};

/*
 * If `rule` fits, adds its lesson to `lessons` and returns what was done, in words; else NULL.
 * Whether that changes the request is for the caller to see.
 */
const char *mend_try(struct arena *arena, const struct mend_rule *rule,
                     const struct refusal *refusal, struct lessons *lessons);
