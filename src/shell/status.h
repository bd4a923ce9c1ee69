/* What a command line's exit status means. */
#pragma once

#include "base/str.h"
#include "spec/spec.h"

/* Whether status 1, after this `output`, can only be a "no", such as that of a grep without a
 * match. */
bool shell_status_is_answer(struct arena *arena, enum shell shell, const char *command,
                            struct str output);
