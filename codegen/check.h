/* The checks that go beyond shapes.c: names are distinct, and references exist. */
#pragma once

#include "load.h"

void spec_check(struct diag *diag, const struct spec *spec);

/* The rest is shared by the checks and the emitters. */

/* The tool's own or shared parameter called `name`, or NULL. */
const struct node *spec_param(const struct spec *spec, const struct node *tool, const char *name);

/* Finds the parameter that `where` refers to, or reports that there is none. */
const struct node *check_reference(struct diag *diag, const struct spec *spec,
                                   const struct node *tool, const char *name, struct place where);

void check_routes(struct diag *diag, const struct spec *spec, const struct node *tool);

/* These three check what the runtime assumes of a route's `handler`, a `view` and `for_folder`. */
void check_handler(struct diag *diag, const struct spec *spec, const struct node *tool,
                   const struct node *route);
void check_view(struct diag *diag, const struct spec *spec, const struct node *tool);
void check_for_folder(struct diag *diag, const struct spec *spec, const struct node *tool);

void check_uses(struct diag *diag, const struct node *tool);
void check_wording(struct diag *diag, const struct spec *spec);

enum use { USE_NONE, USE_IF_GIVEN, USE_PLACEHOLDER };

/* The strongest way in which `route` uses the parameter `name`. */
enum use route_use_of(const struct node *route, const char *name);

/* The keys of a syntax that hold patterns, in the order of `enum role`, then NULL. */
extern const char *const pattern_keys[];
