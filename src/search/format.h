/* Formats search results for the model: grouped by file, and within the spec's limits. */
#pragma once

#include "search/results.h"

/* Returns advice for the model on how to get what was left out, or NULL. */
const char *search_results_format(struct buf *out, const struct search_results *results,
                                  const struct search *search, const struct search_spec *spec);
