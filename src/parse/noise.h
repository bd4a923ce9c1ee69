/* Noise: special tokens that some models leak into text. See `noise` in spec/syntaxes.yaml. */
#pragma once

#include "base/str.h"

/*
 * The offset of the first noise token in `text`, with its length in `len`. If there is none, `len`
 * is 0, and the result is the offset from which the end of `text` could be the start of one.
 */
size_t noise_find(struct str text, size_t *len);

/* `value` without a trailing noise token, if it has no other one and is not only that token. */
struct str noise_trim_end(struct str value);
