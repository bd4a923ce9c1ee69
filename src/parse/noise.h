/* The tokens that the spec lists as `noise`. */
#pragma once

#include "base/str.h"

/*
 * The offset of the first in `text`, with its length in `len`. If there is none, `len` is 0 and
 * the offset is that of an end of `text` which may be the start of one.
 */
size_t noise_find(struct str text, size_t *len);

/* Less a token that ends it, if that is its only one and not all of it. */
struct str noise_trim_end(struct str value);
