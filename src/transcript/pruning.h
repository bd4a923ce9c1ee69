/*
 * An extension may prune the context: drop or change messages before each request. What runs is
 * then decided by the session's own messages, and what is sent by the pruned ones.
 */
#pragma once

#include "transcript/transcript.h"

/* Sets `original` and `reply_edited` in the `pruned` messages of the model. */
void pruning_link(struct messages *pruned, const struct transcript *unpruned);
