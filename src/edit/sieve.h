/*
 * Searching one text for many needles. A Bloom filter for each page records its
 * runs of four bytes, so that a search reads only the pages that may hold a match.
 */
#pragma once

#include "base/str.h"

struct sieve {
    struct arena *arena;
    struct str text;
    struct sieve_page *pages; /* NULL until enough has been searched to pay for them */
    size_t bytes_searched;
};

/* Like str_find(), from the offset `from` on; the result counts from the text's start. */
size_t sieve_find(struct sieve *sieve, struct str needle, size_t from);
