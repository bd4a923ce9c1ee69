/* Snippets: named pieces of text, which {@name} stands for. */
#pragma once

#include "load.h"

/*
 * Replaces each {@name} in place. A snippet may use other snippets.
 *
 * A route's `shell` argument and the parts of explore.yaml can use the snippets of shell.yaml,
 * {@skipped_glob}, {@skipped_list} and {@skipped_names}. Any argument can use its tool's own
 * `snippets`; outside `shell`, another {@name} is plain text.
 */
void snippets_expand(struct diag *diag, const struct spec *spec);
