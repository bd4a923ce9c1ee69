/* Which dialect a model is spoken to in. */
#pragma once

#include "config/settings.h"
#include "request/options.h"

/* The user's choice, else the default for `model`, which is as docs/protocol.md describes it. */
MAY_FAIL failure_t dialect_choose(struct arena *arena, const struct config *config,
                                  const cJSON *model, struct model_quirks quirks,
                                  struct dialect *dialect);
