/*
 * The `messages` of a request. What is written for an entry depends only on it
 * and its neighbours' stored state, so each request starts with the one before.
 */
#pragma once

#include "transcript/transcript.h"

struct history_options {
    const struct toolset *toolset;
    const char *system, *model;
    const struct turn_state *next; /* of the message about to be made */
    bool native, images, cache_parts;
};

struct image_total {
    size_t count, bytes;
};

/* Appends a JSON array, a turn at a time, so that a long history is never held twice. */
struct image_total prompt_history(struct buf *out, const struct transcript *transcript,
                                  const struct history_options *options);
