/* Paths as text. Nothing here looks at the disk or resolves "." and "..". */
#pragma once

#include "base/buf.h"

/* The length of the drive, such as "C:", that starts a path on Windows; otherwise 0. */
size_t path_drive_len(const char *path);

/* On Windows, `path` with slashes for its backslashes; otherwise `path`. */
const char *path_with_slashes(struct arena *arena, const char *path);

bool path_is_absolute(const char *path);
bool path_is_root(const char *path);
bool path_same(const char *a, const char *b);

/* `name` below `folder`, with one separator between them. An empty `name` gives `folder`. */
const char *path_join(struct arena *arena, const char *folder, const char *name);

/* The part of `path` below `folder`: "" for the folder itself, NULL if `path` is outside it. */
const char *path_inside(const char *folder, const char *path);

/* `path` without its last name. The root is its own parent, and a bare name has ".". */
const char *path_parent(struct arena *arena, const char *path);

/* What follows the last separator, or all of `path`. */
const char *path_name(const char *path);

/* If `path` is "~" or starts with "~/", the same path below `home`; otherwise `path`. */
const char *path_expand_home(struct arena *arena, const char *home, const char *path);

/* Whether `path` is neither absolute nor below "~". */
bool path_is_relative(const char *path);
