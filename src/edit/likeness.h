/* How much a line's wording is like a placeholder's, by the phrases in spec/edits.yaml. */
#pragma once

#include "spec/string_list.h"

enum likeness {
    UNLIKE,
    FAINT, /* "// unchanged", "// other imports", "# ..." */
    CLEAR, /* "// The other methods stay the same" */
    PLAIN, /* "// ... existing code ..." */
};

/* `line` is trimmed, and stands in the file at `path`. */
enum likeness likeness_of(const char *path, struct str line);

/* Whether `text` has one of the `phrases` as whole words. A final * stands for any ending. */
bool has_phrase(struct str text, struct strings phrases);
