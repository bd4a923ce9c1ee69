/* Arguments as Python or Gemma write them: (path="a", all=True) and {path:<quote>a<quote>}. */
#pragma once

#include "base/buf.h"

/*
 * Appends the literal that `text` starts with as JSON, which may still be invalid. Returns its
 * length, or NOT_FOUND if it does not end. `quote` may be NULL.
 */
size_t literal_to_json(struct buf *json, struct str text, const char *quote);
