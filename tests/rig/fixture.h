/* Reads the files of tests/turns/, whose README.md describes the format. */
#pragma once

#include "base/buf.h"

struct section {
    const char *heading; /* without its dashes */
    struct str body;     /* as written, less the line breaks at its end */
    size_t line;
};

struct fixture {
    const char *name, *path;
    VEC(struct section) sections;
};

struct fixtures {
    VEC(struct fixture) all;
};

/* Adds the fixtures of one file. False if it cannot be read, or a section precedes every name. */
bool fixtures_read(struct arena *arena, const char *path, struct fixtures *fixtures);

/*
 * `text` with each {{...}} replaced, and with `gaps` each ellipsis too (see pattern.h). The
 * sentences come from ../spec. A wrong reference fails the running test.
 */
const char *fixture_expand(struct arena *arena, struct str text, bool gaps);

/* The same for a body that is a whole file: it ends in a line break, unless it says otherwise. */
const char *fixture_expand_file(struct arena *arena, struct str body, bool gaps);

/* Whether some part of `text` fits `pattern`, which is written as in a fixture. */
bool text_says(struct arena *arena, const char *text, const char *pattern);
