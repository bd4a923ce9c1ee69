/* Most "<" in a file start no tag of ours, which the next three bytes already show. */
#pragma once

#include "spec/toolset.h"

struct tag_filter {
    /* By a name's first byte, then its second: a bit for each byte that may follow, modulo 64. */
    uint64_t followers[2][256];
};

void tag_filter_init(struct tag_filter *filter, const struct toolset *toolset);

/* The offset of the first "<" from `at` on that may start a tag, or the length of `text`. */
size_t tag_filter_next(const struct tag_filter *filter, struct str text, size_t at);
