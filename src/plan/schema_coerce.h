/* Conversion by JSON Schema. It only converts: pi validates the result itself. */
#pragma once

#include "base/json.h"

struct schema_error {
    const char *key, *expected;
};

/*
 * `args` converted by a JSON Schema, less the keys that it has no place for.
 * NULL, with `error` filled in, if a value cannot be converted.
 */
cJSON *schema_coerce(struct arena *arena, const cJSON *schema, const cJSON *args,
                     struct schema_error *error);
