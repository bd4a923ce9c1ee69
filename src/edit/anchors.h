/* The @@ lines of a hunk, each of which is a line of the file above it, or a part of one. */
#pragma once

#include "edit/change.h"

struct anchor_match {
    size_t line;  /* the hunk is sought from here down */
    bool pinned;  /* the anchors single out one place, so the first match below it is meant */
    bool missing; /* one is not in the file, and was passed over */
};

/* `cursor` is the line below the hunk before. */
struct anchor_match follow_anchors(const struct document *doc, const struct change *hunk,
                                   size_t cursor);
