/*
 * What refusals have taught about each model, kept in
 * mends.json so that no later run repeats them.
 */
#pragma once

#include "request/options.h"

/* Nothing if the file is missing, damaged or of another version, or if the lessons are old. */
struct model_quirks model_quirks_load(struct arena *arena, const struct config *config,
                                      const char *model);

/* NULL `quirks` forgets the model's. A failure is only logged: it costs one refusal more. */
void model_quirks_save(struct arena *arena, const struct config *config, const char *model,
                       const struct model_quirks *quirks);
