#include "base/path.h"

size_t path_drive_len(const char *path)
{
#ifdef _WIN32
    if (is_word(path[0]) && path[1] == ':')
        return 2;
#endif
    (void)path;
    return 0;
}

const char *path_with_slashes(struct arena *arena, const char *path)
{
#ifdef _WIN32
    path = str_replace(arena, str(path), "\\", "/").ptr;
#endif
    (void)arena;
    return path;
}

bool path_is_absolute(const char *path)
{
    size_t drive = path_drive_len(path);

    return path[drive] == '/' || (drive && path[drive] == '\\');
}

bool path_is_root(const char *path)
{
    return same(path + path_drive_len(path), "/");
}

bool path_same(const char *a, const char *b)
{
    return same(a, b);
}

const char *path_join(struct arena *arena, const char *folder, const char *name)
{
    return format(arena, "%s%s%s", folder, !*name || str_ends(str(folder), "/") ? "" : "/", name);
}

const char *path_inside(const char *folder, const char *path)
{
    size_t len = strlen(folder);

    if (strncmp(path, folder, len) != 0)
        return NULL;
    if (path[len] == '/')
        return path + len + 1;
    return !path[len] || str_ends(str(folder), "/") ? path + len : NULL;
}

const char *path_parent(struct arena *arena, const char *path)
{
    const char *slash = strrchr(path, '/');

    if (!slash)
        return ".";
    return str_dup(arena,
                   (struct str){ path, MAX((size_t)(slash - path), path_drive_len(path) + 1) });
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

const char *path_expand_home(struct arena *arena, const char *home, const char *path)
{
    return path_inside("~", path) ? format(arena, "%s%s", home, path + 1) : path;
}

bool path_is_relative(const char *path)
{
    return !path_is_absolute(path) && !path_inside("~", path);
}
