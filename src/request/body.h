/* The body of a chat request. */
#pragma once

#include "base/failure.h"
#include "host/host.h"
#include "request/images.h"
#include "request/options.h"
#include "transcript/transcript.h"

struct body_source {
    const struct config *config;
    const struct chat_params *params;
    const struct host *host;
    const struct transcript *transcript;
    struct images *images;
    const struct turn_state *state; /* holds the dialect and the environment details */
};

struct chat_body {
    struct buf json;
    struct request_options options;
    size_t tokens;      /* of the input, on the high side */
    const char *prefix; /* for the turn state of the reply */
};

/* Drops old images, but never the last, while the body is as large as one that was refused. */
MAY_FAIL failure_t body_build(struct arena *arena, const struct body_source *source,
                              struct model_quirks quirks, struct chat_body *body);

MAY_FAIL failure_t body_check_size(struct arena *arena, size_t bytes);
