/* Stores each model's quirks in mends.json, so that later runs do not repeat a refused request. */
#pragma once

#include "request/options.h"

/* Zeroed if the file is missing, damaged or of another version, or if the entry has expired. */
struct model_quirks model_quirks_load(struct arena *arena, const struct config *config,
                                      const char *model);

/*
 * Saves `quirks`, or forgets the model's if that is NULL. A failure is only logged: it costs one
 * more refused request.
 */
void model_quirks_save(struct arena *arena, const struct config *config, const char *model,
                       const struct model_quirks *quirks);
