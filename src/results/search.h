/* The result of a search or a listing: filtered, sorted and shortened by search/. */
#pragma once

#include "results/shape.h"

struct shaped_result shape_search(struct arena *arena, const struct workspace *workspace,
                                  const struct tool_result *result);
