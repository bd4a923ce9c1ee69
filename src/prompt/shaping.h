/* Findings as the model gets them: sorted, grouped by file, and within the spec's limits. */
#pragma once

#include "prompt/findings.h"

void shape_findings(struct buf *out, const struct findings *findings, const struct view *view,
                    const struct view_spec *spec);
