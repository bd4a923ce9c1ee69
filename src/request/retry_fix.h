/* Corrects a request that the service has refused, by the `mend` rules of spec/errors.yaml. */
#pragma once

#include "cline/api_error.h"
#include "request/images.h"
#include "request/options.h"

/* A request that the service did not take. */
struct rejected_request {
    struct api_error_facts facts;
    const char *model;
    const struct request_options *options;
    struct images *images;
    size_t input_tokens, bytes;
    double last_reply_time;
};

/*
 * If `rule` fits the refusal, records its fix in `quirks` or drops images, and returns words for
 * it; else NULL. The caller must check whether the fix changes the request.
 */
const char *retry_fix_apply(struct arena *arena, const struct retry_rule *rule,
                            const struct rejected_request *rejected, struct model_quirks *quirks);

/* Whether the fix may be applied to one request again and again. */
bool retry_fix_drops_images(enum retry_fix fix);
