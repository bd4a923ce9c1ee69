/* Indenting new lines as the file does, where the model searched with other indentation. */
#pragma once

#include "edit/change.h"

/* Each function requires that `search` matches the file at `line`, ignoring white space. */

/* Whether the indentation of every search line differs from the file's by the same amount. */
bool shifts_evenly(const struct document *doc, struct lines search, size_t line);

/* As shifts_evenly(), but one line may differ. */
bool shift_explains(const struct document *doc, struct lines search, size_t line);

/* Whether the model miscopied the search, and still indented `replace` as the file does. */
bool already_indented(const struct document *doc, struct lines search, size_t line,
                      struct lines replace);

/* Corrects the text of the new lines that are not kept. */
void reindent(const struct document *doc, struct lines search, size_t line,
              struct new_lines replace);
