/* Token counts and cost, from the service's terms to pi's. */
#pragma once

#include "base/json.h"

/* For estimates where the service gives no count. Those of the input are on the high side. */
#define INPUT_BYTES_PER_TOKEN 3
#define OUTPUT_BYTES_PER_TOKEN 4
#define TOKENS_PER_IMAGE 1600

/* `reported` may be NULL. `model` has `cost` in dollars a million; `included` if a plan pays. */
cJSON *usage_for_pi(struct arena *arena, const cJSON *reported, const cJSON *model,
                    size_t context_if_unknown);

struct usage_estimate {
    size_t input, repeated; /* tokens; the second were in the request before, too */
    size_t output_bytes;
    size_t context; /* tokens that the next request starts with, or 0 */
};

/* As usage_for_pi(), for a stream that ended early. `so_far` is its latest usage, or NULL. */
cJSON *usage_estimated(struct arena *arena, const cJSON *so_far, const cJSON *model,
                       struct usage_estimate estimate);
