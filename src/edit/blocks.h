/* Splitting a diff into its SEARCH/REPLACE blocks. */
#pragma once

#include "edit/change.h"

/* What stands between a start and an end marker, one of its lines being the divider. */
struct blocks {
    struct lines *at;
    size_t len, cap;
};

/* There is a flaw unless every line is accounted for. Adds to `leniencies`. */
struct edit_error blocks_parse(struct arena *arena, struct str diff, struct blocks *blocks,
                               unsigned *leniencies);

/* Appends a block in the form that the model is taught. */
void blocks_write(struct buf *out, struct str search, struct str replace);
