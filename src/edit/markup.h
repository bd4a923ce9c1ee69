/* The lines that give a diff its shape, and how they are told from content that is like them. */
#pragma once

#include "edit/document.h"

#define TAUGHT_START "------- SEARCH"
#define TAUGHT_DIVIDER "======="
#define TAUGHT_END "+++++++ REPLACE"

#define HINT_START ":start_line:"
#define HINT_END ":end_line:"
#define HINT_RULE "-------"

/* Inside a block a short marker is more likely content, such as the SQL comment "-- SEARCH". */
bool is_start_marker(struct str line, bool inside_block);
bool is_end_marker(struct str line);

/* How many of the characters in `signs` the line starts with. */
size_t run_of(struct str line, const char *signs);

/* The number of "=" if the line could be a divider, else 0. */
size_t divider_len(struct str line);
bool is_taught_divider(struct str line);

/* `value` gets what follows the `label`. */
bool is_line_hint(struct str line, const char *label, struct str *value);

/* Whether the line is one of the spec's `diff_tags`, by itself. */
bool is_diff_tag(struct str line, bool closing);

/* Whether the "=" at `index` underline or overline a heading, in a file of that path. */
bool is_heading_rule(const char *path, struct lines lines, size_t index);

/* Whether one of the spec's `diff_tags` is opened anywhere in `text`. */
bool mentions_diff_tag(struct str text);
