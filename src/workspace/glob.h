/* Shell patterns for paths, as git has them. They ignore case where paths do. */
#pragma once

#include <stdbool.h>

/* fnmatch() for each folder in turn, and "**" for any number of folders. */
bool glob_matches(const char *pattern, const char *path);

/* Matches a pattern against a path and every folder on the way to it, in one pass. */
struct glob_scan {
    const char *pattern, *path;            /* what is left of each; NULL at its end */
    const char *after_stars, *taken_until; /* where each resumes after a mismatch */
};

/* With `at_any_depth`, any number of folders may come before the pattern. */
struct glob_scan glob_scan_start(const char *pattern, const char *path, bool at_any_depth);

/* The end of the next leading part of the path that matches, or NULL. */
const char *glob_scan_next(struct glob_scan *scan);
