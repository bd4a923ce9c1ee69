/*
 * Paths as text. Nothing here looks at the disk or resolves "." and "..".
 *
 * Inside the program a path has slashes: /a/b, and on Windows C:/a/b or //server/share/a. A root
 * ends in its slash. path_resolve() of workspace/paths.h makes that form from any other.
 */
#pragma once

#include "base/buf.h"

/* The system whose rules hold. Only a test changes it. */
extern enum path_style { PATHS_POSIX, PATHS_MACOS, PATHS_WINDOWS } path_style;

static inline bool path_ignores_case(void)
{
    return path_style != PATHS_POSIX;
}

/* These take a path in any spelling. */

/* The length of the "C:" or "//server/share" that starts a path on Windows; otherwise 0. */
size_t path_drive_len(const char *path);

/* Whether `path` starts at a root or names a drive, so that it cannot be put below a folder. */
bool path_is_absolute(const char *path);

/* Whether `path` is neither absolute nor below "~". */
bool path_is_relative(const char *path);

/* If `path` is "~" or below it, the same path below `home`; otherwise `path`. */
const char *path_expand_home(struct arena *arena, const char *home, const char *path);

/* On Windows, `path` with slashes for its backslashes; otherwise `path`. */
const char *path_with_slashes(struct arena *arena, const char *path);

/* On Windows, `path` without the dots and spaces that end its names; otherwise `path`. */
const char *path_trimmed(struct arena *arena, const char *path);

/* Both of those, with a drive or share spelled plainly: C:/a for \\?\c:\a and for /c/a. */
const char *path_normalized(struct arena *arena, const char *path);

/* These take the inner form, absolute or relative. */

bool path_is_root(const char *path);

/* Either may be NULL, which equals nothing. */
bool path_same(const char *a, const char *b);
bool path_same_name(struct str a, struct str b);

/* `name` below `folder`, with one separator between them. An empty `name` gives `folder`. */
const char *path_join(struct arena *arena, const char *folder, const char *name);

/* The part of `path` below `folder`: "" for the folder itself, NULL if `path` is outside it. */
const char *path_inside(const char *folder, const char *path);

/* `path` without its last name. The root is its own parent, and a bare name has ".". */
const char *path_parent(struct arena *arena, const char *path);

/* What follows the last separator, or all of `path`. */
const char *path_name(const char *path);

/* Whether Windows takes `path` for a device (nul, aux.txt, //./pipe/a) or a stream (a.txt:b). */
bool path_is_device_or_stream(const char *path);

/* On Windows, the file that has the stream `path`: a/b for a::$INDEX_ALLOCATION/b:c. */
const char *path_without_streams(struct arena *arena, const char *path);
