/* What matching needs to know of Unicode. Nothing here depends on the locale. */
#pragma once

#include "base/buf.h"

/* A copy of `text` with ASCII for each lookalike quote, dash, space or full-width character. */
struct str without_lookalikes(struct arena *arena, struct str text);

/* Whether the offset `at` lies inside a word. In a script without spaces, no offset does. */
bool splits_word(struct str text, size_t at);

/* In a script without spaces, two characters count as a word. */
size_t count_words(struct str text);

/* The number of bytes in the first character of `text`, which is not empty. */
size_t first_char_len(struct str text);
