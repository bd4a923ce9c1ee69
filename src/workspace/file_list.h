/* The list of files in a session's first request. The work is bounded, however large the tree. */
#pragma once

#include "workspace/paths.h"

/*
 * Lists up to 200 entries below the working folder, shallow ones first, with one line for each
 * folder: "src/: main.c net/".
 */
void file_list_write(struct buf *out, const struct workspace *workspace);
