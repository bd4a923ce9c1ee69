/* Any command is read to its end, and the paths of its effects are absolute. */
#include "shell/effects.h"
#include "target.h"

static void fuzz(struct arena *arena, struct str bytes)
{
    struct workspace workspace = { .cwd = "/project", .home = "/home/user", .no_disk = true };
    struct effects effects = { 0 };

    path_style = bytes.len % 2 ? PATHS_WINDOWS : PATHS_POSIX;
    for (enum shell shell = SHELL_BASH; shell <= SHELL_CMD; shell++)
        shell_effects(arena, &workspace, shell, as_text(arena, bytes).ptr, &effects);
    EACH(effect, effects)
        require(!effect->path || path_is_absolute(effect->path));
}
