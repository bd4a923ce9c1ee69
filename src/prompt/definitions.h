/* Telling definitions from the other lines that a scan has found, by spec/explore.yaml. */
#pragma once

#include "prompt/findings.h"

/* Keeps the definitions, in the files that lie directly in the view's root. */
void findings_keep_definitions(struct arena *arena, struct findings *findings,
                               const struct view *view);
