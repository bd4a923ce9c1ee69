/* Shell patterns for paths, as git has them. */
#pragma once

#include <stdbool.h>

/* fnmatch() for each folder in turn, and "**" for any number of folders. */
bool glob_matches(const char *pattern, const char *path);
