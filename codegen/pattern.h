/*
 * Expected text that names the spec's sentences by id, so that rewording one fails no check.
 * The spec's examples and the tests share it; tests/turns/README.md describes the notation.
 */
#pragma once

#include "load.h"

/* In an expanded pattern, this byte stands for any text. */
#define PATTERN_GAP "\x1f"

/*
 * `text` with each {{...}} replaced by the sentence or character that it names. With `gaps`, an
 * ellipsis becomes PATTERN_GAP, as a value that is left out always does. On a wrong id or value
 * name, returns NULL and sets `*problem`.
 */
const char *pattern_expand(struct arena *arena, const struct spec *spec, struct str text, bool gaps,
                           const char **problem);

/* Whether the expanded `pattern` describes all of `text`. */
bool pattern_matches(struct str text, struct str pattern);

/* Whether the expanded `pattern` describes some part of `text`. */
bool pattern_occurs(struct arena *arena, struct str text, const char *pattern);
