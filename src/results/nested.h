/* The result of a search that a script has made. The script parses it, so its form must stay. */
#pragma once

#include "results/shape.h"

/* Drops each line that names or quotes a file that .clineignore lists. */
struct shaped_result shape_nested(struct arena *arena, const struct workspace *workspace,
                                  const struct tool_result *result);
