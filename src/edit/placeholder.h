/* Comments such as "// ... rest unchanged", by the phrases in spec/edits.yaml. */
#pragma once

#include "edit/document.h"

/*
 * The line of `after` that stands for lines of `before` that are gone, or an
 * empty string. Wording alone never decides: it takes lost lines too, and the
 * more of them the more the comment could be an honest one.
 */
struct str find_placeholder(struct arena *arena, const char *path, struct str before,
                            struct str after);
