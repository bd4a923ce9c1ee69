/* Filling in the arguments of a route. */
#pragma once

#include "route/handling.h"

/* NULL if the argument is left out. */
const cJSON *route_arg_make(const struct handling *handling, const struct route_arg *arg);

/* The parameter that is the whole of the argument, or NULL. */
const struct param *sole_param(const struct tool *tool, const struct route_arg *arg);
