/* Noticing that a model has begun to write the same thing over and over. */
#pragma once

#include "parse/reply.h"

/*
 * If `text` ends in a long cycle, the length to which it can be cut so that one round is left;
 * else 0. `checked` starts as 0, and keeps the work on a growing text linear.
 */
size_t cycle_in(struct str text, size_t *checked);

/* cycle_in() for a streaming reply. 0 inside file content or a command, which may repeat itself. */
size_t cycle_in_reply(const struct reply *reply, size_t *checked);
