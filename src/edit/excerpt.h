/* A change in the form that pi's edit tool takes. */
#pragma once

#include "edit/document.h"

struct excerpt {
    struct str old_text, new_text;
};

/*
 * Widens the sorted splices into one replacement whose old text pi will find
 * exactly once. False if pi's edit could not keep every other byte: it turns
 * lone CRs and mixed line endings into one kind.
 */
bool excerpt_for_pi(const struct document *doc, const struct splices *splices,
                    struct excerpt *excerpt);
