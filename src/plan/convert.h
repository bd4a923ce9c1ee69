/* Giving a value the type that the spec asks for. */
#pragma once

#include "spec/toolset.h"

/*
 * `value` converted to the type of `param`. NULL if the value is blank, or does not fit the type;
 * in the second case `expected` is set to words for what would fit.
 */
const cJSON *convert_value(struct arena *arena, const struct param *param, const cJSON *value,
                           const char **expected);

/*
 * Undoes XML escaping in a command that is escaped throughout, and leaves
 * entities that are meant as text. NULL if it is escaped only in part.
 */
const char *decode_command(struct arena *arena, const char *command);
