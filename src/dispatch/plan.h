/* Everything that one reply asks for, in order. */
#pragma once

#include "dispatch/bind.h"
#include "parse/reply.h"

struct plan {
    struct bound_calls calls;
    size_t markup_count; /* origins from here on count the native calls */
    bool only_thinking;
    const char *digest; /* the same for the same calls, advisory values aside */
};

/*
 * `reply` has ended; its native calls are a list of {id, name, arguments} and
 * join its `calls`. `reasoning` is what came through the reasoning channel.
 */
struct plan plan_make(struct arena *arena, struct reply *reply, const cJSON *native_calls,
                      struct str reasoning);
