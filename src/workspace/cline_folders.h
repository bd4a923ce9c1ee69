/* Where Cline keeps its data, by the places in spec/setup.yaml. Its files are only ever read. */
#pragma once

#include "spec/spec.h"
#include "workspace/paths.h"

/*
 * The absolute path of the first of `places` that applies, whether or not it exists; else NULL.
 * A place may start with ~, with <data> for spec_setup.data_folder, or with a $VARIABLE, and then
 * applies only if that is set. None applies to a workspace with `no_disk`.
 */
const char *cline_place(struct arena *arena, const struct workspace *workspace,
                        struct strings places);

/* The existing folders of Cline's extension in VS Code, its forks and their remote servers. */
struct strings cline_editor_folders(struct arena *arena, const struct workspace *workspace);

/*
 * Reads one of Cline's JSON files, whose value is of `type`: cJSON_Object or cJSON_Array.
 * `*json` is NULL if the file is missing, which is no failure, or damaged, which is one that names
 * the file and quotes none of it.
 */
MAY_FAIL failure_t cline_file_read(struct arena *arena, const char *path, int type,
                                   const cJSON **json);
