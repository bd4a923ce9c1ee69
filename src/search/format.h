/* Formats search results for the model: grouped by file, and within the spec's limits. */
#pragma once

#include "search/results.h"

void search_results_format(struct buf *out, const struct search_results *results,
                           const struct search *search, const struct search_spec *spec);
