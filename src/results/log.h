/* The result of a command: a long log is folded, and a file keeps all of it. */
#pragma once

#include "results/shape.h"

struct shaped_result log_shape(struct arena *arena, const struct workspace *workspace,
                               const struct tool_result *result);
