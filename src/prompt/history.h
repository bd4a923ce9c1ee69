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

struct history {
    cJSON *messages; /* borrows from the transcript */
    size_t image_count, image_bytes;
};

struct history prompt_history(struct arena *arena, const struct transcript *transcript,
                              const struct history_options *options);
