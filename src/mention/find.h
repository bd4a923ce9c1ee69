/* Finding the mentions in a text. Code fences and attached files hold none. */
#pragma once

#include "mention/mention.h"

/* Appends those that `found` does not have yet. */
void mentions_find(struct arena *arena, const struct workspace *workspace, struct str text,
                   struct mentions *found);
