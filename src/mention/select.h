/* Choosing what is fetched for one message, within the limits of spec/mentions.yaml. */
#pragma once

#include "mention/mention.h"

/*
 * `found`, with each folder's text files after it. What does not fit is named by a mention that is
 * `left_out`. `window` is the model's context in tokens, or 0.
 */
struct mentions mentions_select(struct arena *arena, const struct workspace *workspace,
                                struct mentions found, size_t window);
