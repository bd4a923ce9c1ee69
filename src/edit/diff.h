/* The changes in a diff. Which line divides a block can depend on the file. */
#pragma once

#include "edit/resolve.h"

/*
 * Reads SEARCH/REPLACE blocks, or else a patch that only updates the file at
 * `path`. False, with the edit's `error` set, if it has no single reading.
 */
bool diff_read(struct edit *edit, const char *path, struct str diff, struct changes *changes);
