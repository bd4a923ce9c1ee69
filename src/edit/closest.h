/* Finds the lines most like a search that failed. They are shown to the model, never edited. */
#pragma once

#include "edit/document.h"

/* A few lines of the file, which is not empty, around the likeliest place from `from` on. */
struct span closest_lines(const struct document *doc, struct lines search, size_t from);
