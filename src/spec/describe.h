/* The parts of a tool's description in the prompt, for both the generator and the runtime. */
#pragma once

#include "base/buf.h"
#include "spec/spec.h"

/* One parameter's line in a tool's description. `kind` and `doc` may be NULL. */
void describe_param(struct buf *out, const struct tool_words *words, const char *name,
                    bool required, const char *kind, const char *doc);

/* A call with an empty tag for each parameter in `names`, which are separated by spaces. */
void describe_usage(struct buf *out, const struct tool_words *words, const char *tool,
                    struct str names);
