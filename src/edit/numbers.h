/* Line numbers that a model copied from a listing into a block, such as "12 | text". */
#pragma once

#include "edit/document.h"

/*
 * If every line of `search` is numbered and the file has those lines at those
 * numbers, strips the numbers from both lists and returns the first line.
 * Otherwise returns NOT_FOUND and changes nothing.
 */
size_t strip_line_numbers(const struct document *doc, struct lines *search, struct lines *replace);

/* Strips line numbers from `replace` when the search, which matched at `line`, had none. */
bool strip_replacement_numbers(const struct document *doc, size_t line, struct lines *replace);
