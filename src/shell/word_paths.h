/* The files that a command's words name. */
#pragma once

#include "shell/script.h"
#include "workspace/paths.h"

/* The absolute path that `word` names in the folder `cwd`, or NULL if it is not known. */
const char *shell_path(struct arena *arena, const struct workspace *workspace, const char *cwd,
                       struct shell_word word);

/* One serves a whole command line, so that all its globs share one limit. */
struct glob_expander {
    struct arena *arena;
    const struct workspace *workspace;
    size_t entries_read;
};

/* `words` with each glob replaced by its matches in `cwd`. One that cannot be is marked `expands`.
 */
struct shell_words shell_expand_globs(struct glob_expander *expander, struct shell_words words,
                                      const char *cwd);
