/* Paths in the form of a mention: "@/" stands for the project's root, as in Cline. */
#pragma once

#include "workspace/paths.h"

/*
 * The length of the "/", "./", "../" or "~/" that starts `text`, which follows an "@"; otherwise 0.
 * On Windows, a backslash and a drive count too.
 */
size_t mention_path_lead(struct str text);

/*
 * What the path after an "@" names: relative if it is inside the working folder, else absolute. A
 * leading "/" is the project's root, unless the path exists only from the working folder or from
 * the disk's root.
 */
const char *mention_path(const struct workspace *workspace, struct arena *arena, const char *path);

/* A model's `path`, resolved as above if it is a mention and no folder has that name. */
const char *path_without_mention(const struct workspace *workspace, struct arena *arena,
                                 const char *path);
