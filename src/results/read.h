/* Shapes what pi's read gives for a notebook, a binary file, or text that is not UTF-8. */
#pragma once

#include "results/shape.h"

/* No byte of the file is taken from our disk: other extensions' hooks would not have seen it. */
struct shaped_result read_shape(struct arena *arena, const struct workspace *workspace,
                                const struct tool_result *result);

/* How far pi's reads have got with a notebook that the model has asked for once. */
struct notebook_progress {
    size_t reads, bytes_shown;
    size_t next_line; /* at which pi is to read on; 0 if it is not */
};

/* Counts the result `text`, shaped or not, of pi's read with `args`. */
void notebook_progress_add(struct arena *arena, struct notebook_progress *progress,
                           const cJSON *args, struct str text);

/* The lines of the file in the result of a read, less the notice that they are cut. */
struct str read_lines(struct arena *arena, struct str text);
