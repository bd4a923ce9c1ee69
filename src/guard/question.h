/* What the user is shown of a call that needs approval. */
#pragma once

#include "guard/guarded_call.h"

/*
 * Adds the pi call's command, arguments, or path. A change is added as the lines that differ, up to
 * `most_lines`; a command is always added whole.
 */
void question_add_call(struct buf *out, const struct host *host, const struct guarded_call *call,
                       size_t most_lines);

/* `is_drawn` says that pi shows the call's change right above the question, which then does not. */
const char *question_for(struct arena *arena, const struct host *host,
                         const struct guarded_call *call, bool is_drawn);
