/*
 * The images of a conversation, and which of them are left out since the service refused a request.
 * The reply to that request records them in its turn state, so later requests leave out the same.
 */
#pragma once

#include "transcript/transcript.h"

struct image {
    struct str data;
    const char *id; /* stored in turn state; differs for the same picture in another message */
    bool untried;   /* the model has not answered a request that held it */
    bool dropped;
};

struct images {
    struct arena *arena;
    VEC(struct image) all; /* oldest first */
    size_t kept;
    cJSON *newly_dropped; /* the ids of those that this request is the first to leave out */
};

struct images images_find(struct arena *arena, const struct transcript *transcript,
                          const char *model);

bool images_is_dropped(const struct images *images, const struct content_block *block);

/* Drops the older half, rounded up: each drop breaks the prompt cache, so drops must be few. */
void images_drop_oldest(struct images *images);

/* For a refusal of one image that is not named. Both suspect the untried images, if any is kept. */
void images_drop_largest_suspect(struct images *images);
void images_drop_oldest_suspects(struct images *images);
