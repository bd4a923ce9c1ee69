/* Noticing that spec/ was edited without `npm run generate`, so that the edit has no effect. */
#pragma once

#include <stdbool.h>

#include "base/arena.h"

/*
 * Looks for the spec/ of the package that holds `program`, which is argv[0]. The result is kept
 * in `arena` for spec_is_stale().
 */
void stale_spec_init(struct arena *arena, const char *program);

/* Whether that spec/ differs from the one that is compiled in. False if there is none. */
bool spec_is_stale(struct arena *arena);
