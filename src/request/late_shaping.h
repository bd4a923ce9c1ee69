/*
 * Shapes the results that our `tool_result` hook never met, such as a subagent's or an earlier
 * release's. Shaping may look at the disk, so turn state keeps what it gave the first time.
 */
#pragma once

#include "host/host.h"
#include "transcript/message.h"

/*
 * Replaces the content of each such result in `messages`. Returns those that no earlier request
 * has shaped, for this request's turn state; or NULL.
 */
const cJSON *shape_late(struct arena *arena, const struct host *host, struct messages *messages);
