/*
 * Keeps what .clineignore lists out of a result that no route has prepared. The guard cannot refuse
 * such a call, since `grep -r x .` and `git diff` name no file.
 */
#pragma once

#include "results/shape.h"

/* Drops the lines that name or quote a listed file. A script parses the rest, so adds no word. */
struct shaped_result shape_nested(struct arena *arena, const struct workspace *workspace,
                                  const struct tool_result *result);

/* For a command that the model typed: drops the lines that quote a listed file, and says so. */
struct shaped_result shape_typed_search(struct arena *arena, const struct workspace *workspace,
                                        const struct tool_result *result);
