/* New text that the model has escaped as if for JSON or XML, and that would be saved so. */
#pragma once

#include "edit/change.h"

/* Whether the text is one line, with \n in place of its line breaks. */
bool is_escaped_with_backslashes(const struct new_text *text);

/*
 * The first line with an XML entity where <, > or & was meant, or an empty string. Empty too if the
 * old text has such an entity, since the file then uses them in a way that is unknown here.
 */
struct str find_escaped_line(const struct new_text *text);
