/* Reading the spec: YAML files in, trees of known shape out. */
#pragma once

#include "node.h"
#include "shapes.h"

struct spec {
    VEC(struct node *) tools;             /* sorted by name */
    const struct node *parts[PART_COUNT]; /* NULL where a file could not be read */
    uint64_t hash;                        /* spec_hash_folder() of the files */
};

/*
 * Loads `folder` and checks each file against its shape. Whatever was wrong is
 * in `diag` and reads as absent, so later checks can trust every type.
 */
void spec_load(struct diag *diag, const char *folder, struct spec *spec);

/* The same for one file that is already in memory; NULL if it is not a mapping. */
struct node *spec_parse(struct diag *diag, const char *path, struct str text,
                        const struct shape *shape);

/*
 * Checks `node` against `shape`, expands shorthand, sorts
 * by-name maps and spells booleans alike.
 */
void conform(struct diag *diag, struct node *node, const struct shape *shape);

/* The tool called `name`, or NULL. */
const struct node *spec_tool(const struct spec *spec, const char *name);

/* Whether the `shell` arguments of `route` are for PowerShell, and not for bash. */
bool spec_route_is_powershell(const struct spec *spec, const struct node *route);

bool is_name(const char *text);

/* Reports each placeholder in the scalar `node` that is not among the words of `allowed`. */
void check_placeholders(struct diag *diag, const struct node *node, const char *allowed);
