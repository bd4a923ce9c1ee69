/* Telling a command that shows content, such as `git diff`, from one that writes a log. */
#pragma once

#include "base/buf.h"
#include "spec/spec.h"

/* Whether any part of the output of `command` is content, by spec/logs.yaml. */
bool shell_shows_content(struct arena *arena, enum shell shell, const char *command);
