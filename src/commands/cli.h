/* The commands for people. Each returns the exit status. */
#pragma once

#include "base/json.h"

enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE };

struct options {
    const char *cwd, *tools, *dialect, *finish, *model, *system;
    bool explain, live;
};

int cli_translate(struct arena *arena, const struct options *options);
int cli_prompt(struct arena *arena, const struct options *options);
int cli_tools(struct arena *arena, const struct options *options);
int cli_serve(struct arena *arena, const struct options *options);
int cli_doctor(struct arena *arena, const struct options *options);

/* Prints to stderr and returns `status`. */
int cli_error(int status, const char *message);
