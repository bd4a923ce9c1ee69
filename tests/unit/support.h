/* What every unit test needs: cmocka, an arena for each test, and seeded randomness. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "../rig/fixture.h"
#include "base/json.h"

static struct arena test_memory, *const arena = &test_memory;

static inline int release_memory(void **state)
{
    (void)state;
    arena_release(arena);
    return 0;
}

#define TEST(name) static void name(void **state __attribute__((unused)))
#define ENTRY(name) cmocka_unit_test_teardown(name, release_memory)

#define assert_has(text, part)                                                                     \
    do {                                                                                           \
        if (!str_has(str(text), part))                                                             \
            fail_msg("\"%s\" is not in: %s", part, str(text).ptr);                                 \
    } while (0)

/* `pattern` names the spec's sentences as a fixture does, as in "{{no_match}}". */
#define assert_says(text, pattern)                                                                 \
    do {                                                                                           \
        if (!text_says(arena, text, pattern))                                                      \
            fail_msg("\"%s\" is not in: %s", pattern, str(text).ptr);                              \
    } while (0)

static inline size_t random_below(size_t limit)
{
    static uint64_t seed = 20261225;

    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(seed >> 33) % limit;
}

#define PICK(array) ((array)[random_below(COUNT(array))])
