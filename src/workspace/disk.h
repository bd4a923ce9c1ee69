/* Looking at the files and programs of a workspace. Nothing here changes one. */
#pragma once

#include "base/os.h"
#include "workspace/paths.h"

bool disk_has(const struct workspace *workspace, struct arena *arena, const char *path);
bool disk_has_folder(const struct workspace *workspace, struct arena *arena, const char *path);

/* Like disk_has_folder(), but follows a symbolic link. */
bool disk_leads_to_folder(const struct workspace *workspace, struct arena *arena, const char *path);

/* os_stat() of the absolute `path`. A file that is only in `files` has no size and no time. */
struct os_stat disk_stat(const struct workspace *workspace, const char *path);

/* Reads a file as text. Returns 0, an error of os_read_file(), or EILSEQ if it is not UTF-8. */
int disk_read(const struct workspace *workspace, struct arena *arena, const char *path,
              struct str *text);

bool disk_has_program(const struct workspace *workspace, const char *program);
