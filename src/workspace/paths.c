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
    workspace->cwd = path_normalized(arena, cwd);
    workspace->cwd = path_resolve(workspace, arena, ".");
    workspace->root = path_repository_root(arena, workspace->cwd);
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

/* Goes to the root of the absolute `path`, on the same drive if it has none. Returns its names. */
static struct str go_to_root(struct buf *at, const char *path)
{
    size_t drive = path_drive_len(path);

    buf_resize(at, drive ? 0 : path_drive_len(at->ptr));
    buf_add(at, (struct str){ path, drive });
    return str(path + drive);
}

static void replace_path(struct buf *path, const char *other)
{
    buf_resize(path, 0);
    buf_add(path, str_without_suffix(str(other), "/"));
}

/* If the last name of `path` is a short one of Windows, such as PROGRA~1, puts in the long one. */
static void expand_short_name(struct buf *path)
{
    const char *target, *real;

    if (path_style != PATHS_WINDOWS || !strchr(path_name(path->ptr), '~') ||
        os_read_link(path->arena, path->ptr, &target) != EINVAL ||
        !(real = os_real_path(path->arena, path->ptr)))
        return;
    descend(path, str(".."));
    descend(path, str(path_name(real)));
}

/* No name on Windows has a colon, so there a file URL can be nothing else. */
static const char *without_windows_url(struct arena *arena, const char *path)
{
    return path_style == PATHS_WINDOWS ? path_from_url(arena, path) : path;
}

const char *path_resolve(const struct workspace *workspace, struct arena *arena, const char *path)
{
    struct buf resolved = buf_new(arena);

    path = path_expand_home(arena, workspace->home, without_windows_url(arena, path));
    path = path_normalized(arena, path);

    /* C:a is in the working folder if that is on drive C, and otherwise at the top of C. */
    if (path_drive_len(path) == 2 && path[2] != '/' && !strncmp(path, str(workspace->cwd).ptr, 2))
        path = path_join(arena, workspace->cwd, path + 2);
    else if (!path_is_absolute(path))
        path = path_join(arena, workspace->cwd, path);

    /* Resolve ".." by the text alone, without following symbolic links, as pi does. */
    go_to_root(&resolved, str(workspace->cwd).ptr);
    for (struct str rest = go_to_root(&resolved, path), name; str_split(&rest, '/', &name);) {
        descend(&resolved, name);
        if (!workspace->no_disk)
            expand_short_name(&resolved);
    }
    return with_root(&resolved);
}

const char *path_real(const struct workspace *workspace, struct arena *arena, const char *absolute)
{
    struct buf real = buf_new(arena);
    struct str rest = go_to_root(&real, path_without_streams(arena, absolute)), name;
    bool exists = !workspace->no_disk;
    size_t links = 0;

    while (str_split(&rest, '/', &name)) {
        const char *target = NULL;

        descend(&real, name);
        if (!exists || links == MOST_LINKS_FOLLOWED)
            continue;

        /* Windows also has drives that stand for a folder or a share. */
        if (path_style == PATHS_WINDOWS &&
            (target = os_real_path(arena, format(arena, "%s%s", real.ptr, name.len ? "" : "/")))) {
            replace_path(&real, target);
            continue;
        }
        if (real.len == path_drive_len(real.ptr))
            continue;

        int error = os_read_link(arena, real.ptr, &target);

        exists = !error || error == EINVAL;
        if (error)
            continue;
        links++;
        descend(&real, str(".."));
        if (path_is_absolute(target))
            target = go_to_root(&real, target).ptr;
        rest = str(format(arena, "%s/%.*s", target, STR_ARG(rest)));
    }
    return with_root(&real);
}

const char *path_for_pi(struct arena *arena, const char *path)
{
    /* Node would take "a.txt." for a second file, which few other programs on Windows can open. */
    path = path_trimmed(arena, without_windows_url(arena, path));
    return path[0] == '@' || str_starts(str(path), "file:") ? format(arena, "./%s", path) : path;
}

const char *path_for_shell(const struct workspace *workspace, struct arena *arena, const char *path)
{
    if (path_style == PATHS_WINDOWS && !workspace->shell_elsewhere) {
        path = path_is_relative(path_from_url(arena, path)) ? path_normalized(arena, path)
                                                            : path_resolve(workspace, arena, path);
        if (workspace->shell_in_wsl && path_drive_len(path) == strlen("C:"))
            return format(arena, "/mnt/%c%s", path[0] | 0x20, path + strlen("C:"));
    }
    if (!path_is_relative(path))
        return path_expand_home(arena, workspace->home, path);
    return path[0] && strchr("-!(", path[0]) ? format(arena, "./%s", path) : path;
}
