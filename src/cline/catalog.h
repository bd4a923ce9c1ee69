/* Cline's models, kept in a cache file that the extension reads at start-up. */
#pragma once

#include "net/event.h"

#define CATALOG_FILE "models.json"

/* Fetches both lists and replaces the cache. Ends with the number of `models`, and `text`. */
job_operation catalog_refresh;

/* The cache's entry for `id`, or else what is assumed of any model. NULL if `id` is invalid. */
const cJSON *catalog_describe(struct arena *arena, const struct config *config, const char *id);
