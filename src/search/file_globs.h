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

/* Parses globs relative to `folder`. A glob that starts with that folder also counts without it. */
struct file_globs file_globs_parse(struct arena *arena, struct str text, struct str folder);

/* Whether the relative path `inside` fits. A glob without a slash is for the file's name. */
bool file_globs_fit(const struct file_globs *globs, const char *inside);

/*
 * Whether `inside` is one of the spec's `secret_files`, and no glob asks for it by such a name, as
 * ".env*" and "*.pem" do. An empty `inside` is the file that the search was given, so it is asked
 * for.
 */
bool file_is_unasked_secret(struct arena *arena, const struct file_globs *globs,
                            const char *inside);

/* The last part of each glob, as a prefilter for rg. Empty means no filter. */
struct globs file_globs_names(struct arena *arena, const struct file_globs *globs);

/* Whether a file of that name is one of the spec's `secret_files`. */
bool file_is_secret(const char *name);
