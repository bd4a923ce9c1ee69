/* Comments such as "// ... rest unchanged", by the phrases in spec/edits.yaml. */
#pragma once

#include "edit/change.h"

/*
 * The placeholder comment in `after` that replaces lines of `before`, or an empty string. A phrase
 * alone is not enough: lines must be lost too, and a vaguer phrase needs more lost lines.
 */
struct str find_placeholder(const struct new_text *text);
