/*
 * What refusals have taught about each model, kept in
 * mends.json so that no later run repeats them.
 */
#pragma once

#include "cline/fitting.h"

/* Nothing if the file is missing, damaged or of another version, or if the lessons are old. */
struct lessons lessons_load(struct arena *arena, const struct config *config, const char *model);

/* NULL `lessons` forgets the model's. A failure is only logged: it costs one refusal more. */
void lessons_save(struct arena *arena, const struct config *config, const char *model,
                  const struct lessons *lessons);
