/* Filling in the arguments of a route. */
#pragma once

#include "route/handling.h"

/* The value of `arg` with its placeholders filled in; NULL if the argument is left out. */
const cJSON *route_arg_make(const struct handling *handling, const struct route_arg *arg);

/* The parameter whose value alone makes up `arg`, or NULL. */
const struct param *sole_param(const struct tool *tool, const struct route_arg *arg);

/* The tool's `label` as a list of words, if the route builds a command or a script; else NULL. */
const cJSON *route_label(const struct handling *handling);
