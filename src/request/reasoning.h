/* What a model gets back of its own earlier reasoning. */
#pragma once

#include "request/options.h"
#include "transcript/transcript.h"

struct earlier_reasoning {
    struct str text;
    const cJSON *details; /* NULL if there are none: an empty list is refused */
};

/* `prefix` is the hash of the history that now stands before `reply`. */
struct earlier_reasoning earlier_reasoning(struct arena *arena, const struct past_reply *reply,
                                           const struct request_options *options, uint64_t prefix);
