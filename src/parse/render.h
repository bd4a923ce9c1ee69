/* The reverse of parsing, for calls that the model did not write as markup itself. */
#pragma once

#include "spec/toolset.h"

/* Appends a call that parses back to the same arguments. `tool` is NULL if it is unknown. */
void render_call(struct buf *out, const char *name, const struct tool *tool, const cJSON *args);
