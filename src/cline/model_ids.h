/* What a model's id alone tells, by spec/models.yaml. */
#pragma once

#include "base/json.h"
#include "spec/spec.h"

/* The first family that matches `id`; all zero if none does. */
struct family model_family(const char *id);

bool model_is_free(const char *id);
bool model_is_pass(const char *id);

/* The catalog row that describes the featured model `id`, or NULL. */
const cJSON *model_find_row(const cJSON *rows, const char *id);

/* `id` less its vendor. */
const char *model_short_name(const char *id);
