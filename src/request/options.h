/* The members of a chat request that depend on its model. */
#pragma once

#include "config/config.h"
#include "spec/spec.h"

#define FEWEST_OUTPUT_TOKENS 4096

/* What refusals have taught about one model. Zeroed means nothing. */
struct model_quirks {
    const cJSON *levels; /* what to send in place of a level; "" for nothing */
    size_t output_limit, window;
    double unsigned_until; /* the time of the last reply whose signatures are left out */
    bool other_limit_name, no_earlier_reasoning, pad_reasoning, no_cache_marks, no_images;
};

struct request_options {
    struct family family;
    struct model_quirks quirks;
    const char *level;       /* the model's nearest to pi's, or "off"; NULL to say nothing */
    size_t limit, window;    /* in tokens; 0 if unknown */
    const cJSON *cache_mark; /* NULL if nothing is to be marked */
    bool images;
};

/* `request` is the subprocess's chat request. */
struct request_options request_options_make(struct arena *arena, const struct config *config,
                                            const cJSON *request, struct model_quirks quirks);

/* Upstreams refuse a request whose input and output limit together pass the window. */
size_t request_options_output_limit(const struct request_options *options, size_t input_tokens);

/* Adds the output limit, thinking, caching, routing and temperature to `body`. */
void request_options_add_members(struct arena *arena, const struct request_options *options,
                                 const cJSON *request, size_t input_tokens, cJSON *body);

/* The level in `offered`, a list of names, that is closest to `level`; ties go up. May be NULL. */
const char *nearest_level(const cJSON *offered, const char *level);
