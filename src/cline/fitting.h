/* The members of a chat request that depend on its model. */
#pragma once

#include "config/config.h"
#include "spec/spec.h"

#define FEWEST_OUTPUT_TOKENS 4096

/* What refusals have taught about one model. Zeroed means nothing. */
struct lessons {
    const cJSON *levels; /* what to send in place of a level; "" for nothing */
    size_t output_limit, window;
    double unsigned_until; /* the time of the last reply whose signatures are left out */
    bool other_limit_name, no_earlier_reasoning, pad_reasoning, no_cache_marks, no_images;
};

struct fitting {
    struct family family;
    struct lessons lessons;
    const char *level;       /* the model's nearest to pi's, or "off"; NULL to say nothing */
    size_t limit, window;    /* in tokens; 0 if unknown */
    const cJSON *cache_mark; /* NULL if nothing is to be marked */
    bool images;
};

/* `request` is the subprocess's chat request. */
struct fitting fitting_make(struct arena *arena, const struct config *config, const cJSON *request,
                            struct lessons lessons);

/* Upstreams refuse a request whose input and output limit together pass the window. */
size_t fitting_output_limit(const struct fitting *fitting, size_t input_tokens);

/* Adds the output limit, thinking, caching, routing and temperature to `body`. */
void fitting_add_members(struct arena *arena, const struct fitting *fitting, const cJSON *request,
                         size_t input_tokens, cJSON *body);

/* The level in `offered`, a list of names, that is closest to `level`; ties go up. May be NULL. */
const char *nearest_level(const cJSON *offered, const char *level);
