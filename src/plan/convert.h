/* Giving a value the type that the spec asks for. */
#pragma once

#include "spec/toolset.h"

/*
 * The value as `param`'s type. NULL if it counts as not given; if that is
 * because it does not fit, `expected` then says what would.
 */
const cJSON *convert_value(struct arena *arena, const struct param *param, const cJSON *value,
                           const char **expected);

/*
 * Undoes XML escaping in a command that is escaped throughout, and leaves
 * entities that are meant as text. NULL if it is escaped only in part.
 */
const char *decode_command(struct arena *arena, const char *command);
