/* The user's saved choices, in settings.json. */
#pragma once

#include "config/config.h"

/*
 * Whether `model` speaks the native dialect: by PI_CLINE_DIALECT, else by the
 * saved choice.
 */
MAY_FAIL failure_t settings_dialect(struct arena *arena, const struct config *config,
                                    const char *model, bool *native);

/* Checks the variables that only the spec's routes read. */
MAY_FAIL failure_t settings_check(struct arena *arena, const struct config *config);

/* Other content of the file is kept. */
MAY_FAIL failure_t settings_save_dialect(struct arena *arena, const struct config *config,
                                         const char *model, const char *dialect);
