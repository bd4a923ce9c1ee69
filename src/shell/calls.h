/*
 * The programs that a command line starts, by spec/commands.yaml. A runner such as `sudo`, `xargs`
 * or `sh -c` is one call, and what it runs is another.
 */
#pragma once

#include "shell/arguments.h"

struct shell_calls {
    struct shell_call *at;
    size_t len, cap;
};

struct shell_calls shell_calls(struct arena *arena, const struct workspace *workspace,
                               enum shell shell, const char *command);

/* The same without a look at the disk, so globs stay as they are. */
struct shell_calls shell_calls_as_written(struct arena *arena, enum shell shell,
                                          const char *command);

/* The call's name and words, each followed by a space. */
const char *shell_call_text(struct arena *arena, const struct shell_call *call);

/* Whether the call, such as `env make` or `sh -c make`, only starts others of the same list. */
bool shell_only_starts(const struct shell_call *call);
