/* Choosing the lines of a long log that are worth their tokens. */
#pragma once

#include "base/buf.h"

/*
 * The start of `output`, its end and each failure with its block, as far as the sizes in
 * spec/logs.yaml allow. A line stands in each gap, with the numbers of the lines left out.
 */
struct str log_fold(struct arena *arena, struct str output);
