/*
 * Compacting a task that is larger than the model's window. pi cannot do that, since its request
 * for a summary would not fit either; so the summary is a digest that needs no model.
 */
#pragma once

#include "base/json.h"

/* {summary, firstKept, tokensBefore} for pi's `messages`; NULL if they fit `window` tokens. */
cJSON *task_compaction(struct arena *arena, const cJSON *messages, size_t window);
