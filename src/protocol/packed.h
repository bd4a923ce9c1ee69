/* The packed form that src/extension/pack.ts writes, as an adapter in front of messages_read(). */
#pragma once

#include "base/failure.h"
#include "base/json.h"

/* Adds pi's messages to the list `messages`, which then borrows from `packed`. */
MAY_FAIL failure_t packed_to_json(struct arena *arena, struct str packed, cJSON *messages);
