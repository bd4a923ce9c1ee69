/* Splits a frame into its parameters' values, and says what is doubtful about them. */
#pragma once

#include "parse/frame.h"

/*
 * Appends the calls of a closed frame, or of the part before `stop` and
 * `content_end`. `cut_short` says that the reply ran into its token limit.
 */
void values_read(const struct frame *frame, struct arena *arena, bool cut_short,
                 struct calls *calls);
