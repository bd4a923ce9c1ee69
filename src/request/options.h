/* The members of a chat request that depend on its model. */
#pragma once

#include "config/config.h"
#include "spec/spec.h"

#define FEWEST_OUTPUT_TOKENS 4096

/* What pi says about the model and asks of this reply. NULL or 0 stands for what it leaves out. */
struct chat_params {
    const cJSON *model; /* as docs/protocol.md describes it */
    const char *model_id, *session_id;
    const char *reasoning, *cache_retention;
    const cJSON *temperature, *tool_choice;
    const cJSON *sampling; /* members of the body that the user has set */
    size_t max_tokens;
    double max_retry_delay_ms;
    bool has_rules_hook, has_payload_hook, has_events_hook;
};

/* What the service's refusals have shown about one model. Zeroed means that nothing is known. */
struct model_quirks {
    const cJSON *levels; /* what to send in place of a level; "" for nothing */
    size_t output_limit, window;
    size_t refused_bytes;  /* the size of a body that was too large */
    size_t refused_images; /* the count of images that were too many */
    double unsigned_until; /* the time of the last reply whose signatures are left out */
    bool other_limit_name, no_earlier_reasoning, pad_reasoning, no_cache_marks, no_images, no_tools;
};

struct request_options {
    struct family family;
    struct model_quirks quirks;
    const char *level;       /* the model's nearest to pi's, or "off"; NULL to say nothing */
    size_t limit, window;    /* in tokens; 0 if unknown */
    const cJSON *cache_mark; /* NULL if nothing is to be marked */
    bool images;
};

struct request_options request_options_make(struct arena *arena, const struct config *config,
                                            const struct chat_params *params,
                                            struct model_quirks quirks);

/* Upstreams refuse a request whose input and output limit together pass the window. */
size_t request_options_output_limit(const struct request_options *options, size_t input_tokens);

/* Adds the output limit, thinking, caching, routing and temperature to `body`. */
void request_options_add_members(struct arena *arena, const struct request_options *options,
                                 const struct chat_params *params, size_t input_tokens,
                                 cJSON *body);

/* The level in `offered`, a list of names, that is closest to `level`; ties go up. May be NULL. */
const char *nearest_level(const cJSON *offered, const char *level);
