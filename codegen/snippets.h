/* The named pieces of shell in spec/shell.yaml. */
#pragma once

#include "node.h"

/* Replaces each {@name} in the shell arguments of `tool`, in place. Snippets may use others. */
void snippets_expand(struct diag *diag, const struct node *shell, const struct node *tool);
