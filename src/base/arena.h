/*
 * Memory that is freed all at once. A function that takes an arena returns
 * memory owned by it; nothing else in the program calls free().
 *
 * A zeroed arena is empty and ready. Allocation never fails: running out of
 * memory ends the process, and the extension starts another.
 */
#pragma once

#include <stddef.h>

struct arena {
    struct arena_block *blocks;
    char *next;
    size_t room;
};

/* Zeroed and aligned for any type we store. */
void *arena_alloc(struct arena *arena, size_t size);

/*
 * realloc() within the arena: `memory` is NULL or an earlier result of this
 * function. New bytes are not zeroed. Size 0 frees early and returns NULL.
 */
void *arena_resize(struct arena *arena, void *memory, size_t size);

/* Moves all that `donor` owns to `arena`, and leaves `donor` empty. No buffer may be open in it. */
void arena_adopt(struct arena *arena, struct arena *donor);

/* Frees everything. The arena is empty afterwards and may be used again. */
void arena_release(struct arena *arena);

#define NEW(arena, type) ((type *)arena_alloc(arena, sizeof(type)))
#define NEW_ARRAY(arena, type, count) ((type *)arena_alloc(arena, (count) * sizeof(type)))
#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* A growing array. Zeroed means empty; PUSH may move the items. */
#define VEC(type)                                                                                  \
    struct {                                                                                       \
        __typeof__(type) *at;                                                                      \
        size_t len, cap;                                                                           \
    }

void *vec_make_room(struct arena *arena, void *items, size_t len, size_t *cap, size_t item_size);

#define PUSH(arena, vec, ...)                                                                      \
    do {                                                                                           \
        (vec).at =                                                                                 \
            vec_make_room(arena, (vec).at, (vec).len, &(vec).cap, sizeof(__typeof__(*(vec).at)));  \
        (vec).at[(vec).len] = (__VA_ARGS__);                                                       \
        (vec).len++;                                                                               \
    } while (0)

#define LAST(vec) ((vec).at[(vec).len - 1])

/* Points `item` at each element of anything with `at` and `len`. */
#define EACH(item, list)                                                                           \
    for (__typeof__(*(list).at) *(item) = (list).at; (item) && (item) < (list).at + (list).len;    \
         (item)++)
