/* The Markdown that the user sees for a call that only shows text, such as a question. */
#pragma once

#include "plan/bind.h"

/* The values that the tool lists under `show`, less checklists, which have a widget. */
const char *markdown_of_call(struct arena *arena, const struct bound_call *bound);

/* The text of a list item. Of an object such as {"text": ..., "mode": ...}, its first member. */
const char *item_text(struct arena *arena, const cJSON *item);
