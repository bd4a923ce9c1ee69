/* Matching text against the spec's lists of regular expressions. The generator has checked each. */
#pragma once

#include "base/posix_regex.h"
#include "spec/spec.h"

/* One expression that matches what any of `expressions` does, in parentheses. */
const char *expressions_joined(struct arena *arena, struct strings expressions);

/* For many texts. The caller must regfree() `compiled`. */
void expressions_compile(struct arena *arena, struct strings expressions, regex_t *compiled);

/* Whether any of `expressions` matches a part of `text`. */
bool matches_any(struct arena *arena, const char *text, struct strings expressions);
