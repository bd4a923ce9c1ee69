/* Regular expressions in rg's syntax, for where there is only grep -E or the C library. */
#pragma once

#include <regex.h>

#include "base/buf.h"

/* NULL if `pattern` needs what POSIX lacks. A leading (?i) is taken off and sets `any_case`. */
const char *regex_to_posix(struct arena *arena, struct str pattern, bool *any_case);

/* For regexec() without groups. On success the caller must regfree() it. */
bool regex_compile(struct arena *arena, const char *pattern, regex_t *compiled);

/* An expression that matches just `text`. */
const char *regex_of_text(struct arena *arena, struct str text);
