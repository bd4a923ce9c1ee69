/*
 * What reply.c and fences.c share. Each step_ function handles what stands at `reply->at`, and
 * returns false if that cannot be decided until more text has arrived.
 */
#pragma once

#include "parse/reply.h"

/* These move `reply->at` to `end`. Those with a result return true, as a step that is done. */
void add_item(struct reply *reply, enum item_kind kind, size_t end);
bool add_text(struct reply *reply, size_t end);
bool hide(struct reply *reply, size_t end);
bool add_calls(struct reply *reply, struct calls calls, enum doubt doubt, size_t end);

/* For what is meant as a call of `name`, or with an empty name as one that cannot be read. */
bool add_attempt(struct reply *reply, struct str name, size_t end);

bool discard_rest(struct reply *reply, enum discard reason);

/* Once the reply has ended, finding a call's end may look at every token, so that is bounded. */
bool may_read_frame(struct reply *reply);
