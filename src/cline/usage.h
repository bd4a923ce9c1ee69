/* Token counts and cost, from the service's terms to pi's. */
#pragma once

#include "base/json.h"

/* `reported` may be NULL. `model` has `cost` in dollars a million; `included` if a plan pays. */
cJSON *usage_for_pi(struct arena *arena, const cJSON *reported, const cJSON *model,
                    size_t context_if_unknown);
