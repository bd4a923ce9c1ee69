/* What a shell command does to the workspace, as far as its text shows. This is no sandbox. */
#pragma once

#include "shell/calls.h"
#include "workspace/effect.h"

/*
 * Appends the effects of `command`. One that only looks has none but EFFECT_READS, for each file
 * or folder that it names and whose content it prints. What cannot be read is EFFECT_UNKNOWN.
 */
void shell_effects(struct arena *arena, const struct workspace *workspace, enum shell shell,
                   const char *command, struct effects *out);

/* The same for a command that shell_calls() has read already. */
void shell_effects_of_calls(struct arena *arena, const struct workspace *workspace,
                            struct shell_calls calls, struct effects *out);
