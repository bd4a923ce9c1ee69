/* Telling definitions from the other lines that a scan has found, by spec/explore.yaml. */
#pragma once

#include "search/results.h"

/* Keeps only the lines that are definitions, in the files directly in the search's root. */
void search_results_keep_definitions(struct arena *arena, struct search_results *results,
                                     const struct search *search);
