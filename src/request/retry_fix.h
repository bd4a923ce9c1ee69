/* Learning from a refusal, by the mend rules of spec/errors.yaml. */
#pragma once

#include "cline/api_error.h"
#include "request/options.h"

/* A request that the service did not take. */
struct rejected_request {
    struct api_error_facts facts;
    const char *model;
    const struct request_options *options;
    size_t input_tokens;
    double last_reply_time;
};

/*
 * If `rule` fits, adds its lesson to `quirks` and returns what was done, in words; else NULL.
 * Whether that changes the request is for the caller to see.
 */
const char *retry_fix_apply(struct arena *arena, const struct retry_rule *rule,
                            const struct rejected_request *rejected, struct model_quirks *quirks);
