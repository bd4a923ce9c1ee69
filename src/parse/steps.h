/*
 * What reply.c and fences.c share. Each step_ function handles what stands at `reply->at`, and
 * returns false if that cannot be decided until more text has arrived.
 */
#pragma once

#include "parse/reply.h"

/* These advance `reply->at` to `end`. The bool ones always return true, for a step to return. */
void add_item(struct reply *reply, enum item_kind kind, size_t end);
bool add_text(struct reply *reply, size_t end);
bool hide(struct reply *reply, size_t end);
bool add_calls(struct reply *reply, struct calls calls, enum doubt doubt, size_t end);

/* Adds an attempted call of the unknown tool `name`, or an unparsable call if `name` is empty. */
bool add_attempt(struct reply *reply, struct str name, size_t end);

bool discard_rest(struct reply *reply, enum discard reason);

/* Whether the budget allows reading another frame. In an ended reply, each may scan every token. */
bool may_read_frame(struct reply *reply);
