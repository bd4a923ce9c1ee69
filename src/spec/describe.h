/* A part of a tool's description in the prompt, for both the generator and the runtime. */
#pragma once

#include "base/buf.h"

/*
 * Appends one parameter of a tool's sample call: its tag, with the description in place of a value.
 * `optional` is the word that marks it so. It, `kind` and `doc` may be NULL.
 */
void describe_param(struct buf *out, const char *name, const char *optional, const char *kind,
                    const char *doc);
