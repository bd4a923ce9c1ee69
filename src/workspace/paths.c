#include "workspace/paths.h"

#include <errno.h>

#include "base/os.h"

#define MOST_LINKS_FOLLOWED 64

struct workspace workspace_new(struct arena *arena, const struct config *config, const char *cwd)
{
    struct workspace workspace = {
        .home = os_home(),
        .env = config->env,
        .search_path = config_search_path(arena, config),
        .rewrites_paths = config_env(config, "PI_CLINE_REWRITES_PATHS"),
        .decompositions = config_env(config, "PI_CLINE_DECOMPOSITIONS"),
    };

    if (cwd)
        workspace_set_cwd(&workspace, arena, cwd);
    return workspace;
}

void workspace_set_cwd(struct workspace *workspace, struct arena *arena, const char *cwd)
{
    workspace->cwd = path_with_slashes(arena, cwd);
    workspace->root = path_repository_root(arena, path_resolve(workspace, arena, "."));
}

const char *path_repository_root(struct arena *arena, const char *folder)
{
    const char *root = folder;

    while (os_stat(path_join(arena, root, ".git")).error) {
        if (path_is_root(root) || !path_is_absolute(root))
            return folder;
        root = path_parent(arena, root);
    }
    return root;
}

/* Goes from `path`, in which the root is empty, to its entry `name`, which may be "." or "..". */
static void descend(struct buf *path, struct str name)
{
    if (str_is(name, "..")) {
        size_t len = path->len;

        while (len > path_drive_len(path->ptr) && path->ptr[--len] != '/')
            continue;
        buf_resize(path, len);
    } else if (!path->len && name.len && name.len == path_drive_len(name.ptr)) {
        buf_add(path, name);
    } else if (name.len && !str_is(name, ".")) {
        buf_printf(path, "/%.*s", STR_ARG(name));
    }
}

/* What descend() has built, as a path. */
static const char *with_root(struct buf *path)
{
    if (path->len == path_drive_len(path->ptr))
        buf_putc(path, '/');
    return path->ptr;
}

const char *path_resolve(const struct workspace *workspace, struct arena *arena, const char *path)
{
    struct buf resolved = buf_new(arena);

    path = path_with_slashes(arena, path);
    if (path_is_relative(path))
        path = path_join(arena, workspace->cwd, path);
    else
        path = path_expand_home(arena, workspace->home, path);

    /* Resolve ".." by the text alone, without following symbolic links, as pi does. */
    for (struct str rest = str(path), name; str_split(&rest, '/', &name);)
        descend(&resolved, name);
    return with_root(&resolved);
}

const char *path_real(const struct workspace *workspace, struct arena *arena, const char *absolute)
{
    struct buf real = buf_new(arena);
    bool exists = !workspace->no_disk;
    size_t links = 0;

    for (struct str rest = str(absolute), name; str_split(&rest, '/', &name);) {
        const char *target = NULL;

        descend(&real, name);
        if (!exists || real.len == path_drive_len(real.ptr) || links == MOST_LINKS_FOLLOWED)
            continue;

        int error = os_read_link(arena, real.ptr, &target);

        exists = !error || error == EINVAL;
        if (error)
            continue;
        links++;
        descend(&real, str(".."));
        if (path_is_absolute(target))
            buf_resize(&real, 0);
        rest = str(format(arena, "%s/%.*s", target, STR_ARG(rest)));
    }
    return with_root(&real);
}

const char *path_for_pi(struct arena *arena, const char *path)
{
    return path[0] == '@' || str_starts(str(path), "file:") ? format(arena, "./%s", path) : path;
}

const char *path_for_shell(const struct workspace *workspace, struct arena *arena, const char *path)
{
    if (!path_is_relative(path))
        return path_expand_home(arena, workspace->home, path);
    return path[0] && strchr("-!(", path[0]) ? format(arena, "./%s", path) : path;
}
