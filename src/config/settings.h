/* The user's saved choices, in settings.json. */
#pragma once

#include "config/config.h"

/*
 * Whether `model` speaks the native dialect: by PI_CLINE_DIALECT, else by the
 * saved choice. Returns NULL, or what is wrong with either.
 */
const char *settings_dialect(struct arena *arena, const struct config *config, const char *model,
                             bool *native);

/* Returns NULL, or what is wrong with a variable that only the spec's routes read. */
const char *settings_check(struct arena *arena, const struct config *config);

/* Returns NULL, or why the choice could not be saved. Other content of the file is kept. */
const char *settings_save_dialect(struct arena *arena, const struct config *config,
                                  const char *model, const char *dialect);
