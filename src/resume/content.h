/* The text and pictures of one of pi's messages, gathered from Cline's blocks. */
#pragma once

#include "base/json.h"

struct gathered {
    struct buf text;
    cJSON *images; /* pi's blocks */
    bool failed;
};

struct gathered gathered_new(struct arena *arena);

/* Adds `text` as a paragraph, unless it is blank. */
void gather_text(struct gathered *gathered, struct str text);

/* Adds a string, a block, the outcome of one of a batch's calls, or a list of those. */
void gather(struct gathered *gathered, const cJSON *value);

/* The content of a result as a list of outcomes ({query, result, success}), or NULL. */
const cJSON *batch_outcomes(struct arena *arena, const cJSON *content);

/* pi's list of blocks. */
cJSON *gathered_blocks(const struct gathered *gathered);

/* A block whose member of the same name as its `type` holds `text`. */
cJSON *text_block(struct arena *arena, const char *type, const char *text);
