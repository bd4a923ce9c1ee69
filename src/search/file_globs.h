/* The globs with which a model picks files: "*.{ts,js}", "src/a*", "*.c, *.h" and "!*.min.js". */
#pragma once

#include "base/buf.h"

struct globs {
    const char **at;
    size_t len, cap;
};

struct file_globs {
    struct globs wanted, unwanted; /* without braces */
};

/* They are relative to `folder`, which is dropped where one repeats it. */
struct file_globs file_globs_parse(struct arena *arena, struct str text, struct str folder);

/* A glob without a slash is for the file's name, at any depth. */
bool file_globs_fit(const struct file_globs *globs, const char *inside);

/* Globs of which the name of every fitting file fits one. Empty if any name may. */
struct globs file_globs_names(struct arena *arena, const struct file_globs *globs);
