/* What a whole-file write does to the lines in which a file differs from the model's view of it. */
#pragma once

#include "edit/document.h"

struct overwrite {
    struct str seen, present, wanted;
    bool exact; /* `seen` was the file, line for line, and no collection of pieces */
};

struct losses {
    struct spans dropped; /* lines of `present` that were not seen, and that `wanted` lacks */
    bool reverts;         /* `wanted` brings back a line, or an order, that `present` has lost */
    bool any_seen_stays, any_seen_gone; /* whether lines of `seen` are in `present`, or are not */
};

/*
 * Lines are compared by their text wherever they stand, in linear time. Blank lines and white space
 * at the end of a line do not count.
 */
struct losses overwrite_losses(struct arena *arena, struct overwrite texts);

/* Like overwrite_losses(), but blind to the spacing and punctuation that a formatter changes. */
struct losses overwrite_lost_words(struct arena *arena, struct overwrite texts);
