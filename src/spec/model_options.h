/* A model's family, thinking levels and output limit, for both the generator and the runtime. */
#pragma once

#include "base/json.h"
#include "spec/spec.h"

/* Whether `id` holds `part`, in any case. A part such as gpt-5+ also fits any later version. */
bool model_id_has(const char *id, const char *part);
bool model_id_has_any(const char *id, struct strings parts);

/* pi's thinking levels above "off", lowest first, then NULL. */
extern const char *const thinking_levels[];

/* pi's thinkingLevelMap, less "off", for a model that takes the `efforts` in that list. */
cJSON *thinking_level_map(struct arena *arena, const cJSON *efforts);

/* The output limit that is asked for by default of a model whose longest reply is `ceiling`. */
size_t default_output_limit(struct output_rule rule, size_t ceiling);
