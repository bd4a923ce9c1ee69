/* Cline's rules, from the places in spec/setup.yaml. */
#pragma once

#include "workspace/paths.h"

struct rule_file {
    const char *place, *path; /* as the spec spells them */
    const char *name;         /* from its front matter, else from its file */
    const char *applies;      /* its globs with commas between them; empty if it holds everywhere */
    struct str body;
    const char *failure; /* why it is left out, or NULL */
    bool disabled;
};

struct rule_files {
    struct rule_file *at;
    size_t len, cap;
};

/* Lowest precedence first. Omits rules that are disabled, empty or replaced by one of their name.
 */
struct rule_files rule_files_load(struct arena *arena, const struct workspace *workspace);
