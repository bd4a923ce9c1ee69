/* Where a search that fits nowhere was probably meant to fit. It is only ever shown. */
#pragma once

#include "edit/document.h"

/* A few lines of the file, which is not empty, around the likeliest place from `from` on. */
struct span closest_lines(const struct document *doc, struct lines search, size_t from);
