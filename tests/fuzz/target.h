/* The frame of a libFuzzer target: each defines fuzz(). */
#pragma once

#include <stdlib.h>

#include "base/utf8.h"

static void fuzz(struct arena *arena, struct str bytes);

/* The input as text, which is all that most of the program is ever given. */
static inline struct str as_text(struct arena *arena, struct str bytes)
{
    struct buf text = buf_new(arena);

    utf8_add_repaired(&text, bytes);
    return buf_str(&text);
}

static inline void require(bool condition)
{
    if (!condition)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct arena arena = { 0 };

    fuzz(&arena, (struct str){ (const char *)data, size });
    arena_release(&arena);
    return 0;
}
