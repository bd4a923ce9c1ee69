#include "base/arena.h"

#include <stdlib.h>
#include <string.h>

#include "base/bug.h"

#ifndef __has_feature
#define __has_feature(name) 0
#endif

/* Under ASan every object gets its own block, so that overruns are seen. */
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#define LARGEST_SHARED 0
#else
#define LARGEST_SHARED 1024
#endif
#define SHARED_BLOCK_SIZE 8192
#define ALIGNMENT sizeof(double)

struct arena_block {
    struct arena_block *prev, *next;
};

static void link_block(struct arena *arena, struct arena_block *block)
{
    *block = (struct arena_block){ .next = arena->blocks };
    if (block->next)
        block->next->prev = block;
    arena->blocks = block;
}

static void unlink_block(struct arena *arena, struct arena_block *block)
{
    if (block->prev)
        block->prev->next = block->next;
    else
        arena->blocks = block->next;
    if (block->next)
        block->next->prev = block->prev;
}

void *arena_resize(struct arena *arena, void *memory, size_t size)
{
    struct arena_block *block = memory ? (struct arena_block *)memory - 1 : NULL;

    if (block)
        unlink_block(arena, block);
    if (!size) {
        free(block);
        return NULL;
    }
    block = realloc(block, sizeof(*block) + size);
    if (!block)
        out_of_memory();
    link_block(arena, block);
    return block + 1;
}

void *arena_alloc(struct arena *arena, size_t size)
{
    size = MAX(size, 1);
    if (size > LARGEST_SHARED)
        return memset(arena_resize(arena, NULL, size), 0, size);

    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (size > arena->room) {
        arena->next = arena_resize(arena, NULL, SHARED_BLOCK_SIZE);
        arena->room = SHARED_BLOCK_SIZE;
    }
    arena->next += size;
    arena->room -= size;
    return memset(arena->next - size, 0, size);
}

void arena_adopt(struct arena *arena, struct arena *donor)
{
    for (struct arena_block *block = donor->blocks, *next; block; block = next) {
        next = block->next;
        link_block(arena, block);
    }
    *donor = (struct arena){ 0 };
}

void arena_release(struct arena *arena)
{
    for (struct arena_block *block = arena->blocks, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    *arena = (struct arena){ 0 };
}

void *vec_make_room(struct arena *arena, void *items, size_t len, size_t *cap, size_t item_size)
{
    if (len < *cap)
        return items;
    *cap = *cap ? *cap * 2 : 4;
    return arena_resize(arena, items, *cap * item_size);
}
