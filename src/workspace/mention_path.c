#include "workspace/mention_path.h"

#include "spec/string_list.h"
#include "workspace/disk.h"

size_t mention_path_lead(struct str text)
{
    const char *separators = path_style == PATHS_WINDOWS ? "/\\" : "/";
    size_t len = 0;

    while (len < text.len && !strchr(separators, text.ptr[len]))
        len++;

    struct str first = str_slice(text, 0, len);
    bool is_drive = len == strlen("C:") && path_drive_len(text.ptr) == len;

    return len < text.len && (is_drive || strings_have(STRINGS("", ".", "..", "~"), first))
               ? len + 1
               : 0;
}

static const char *locate_from_root(const struct workspace *workspace, struct arena *arena,
                                    const char *path)
{
    const char *in_root = path_join(arena, workspace->root, path + 1);
    const char *in_cwd = path_join(arena, workspace->cwd, path + 1);
    const char *on_disk = path_resolve(workspace, arena, path);

    if (disk_has(workspace, arena, in_root))
        return in_root;
    if (disk_has(workspace, arena, in_cwd))
        return in_cwd;

    /* One name alone, such as "/lib" or "/media", is far more likely the project's. */
    if (path_inside(workspace->root, on_disk) ||
        (disk_has(workspace, arena, on_disk) && !path_is_root(path_parent(arena, on_disk))))
        return on_disk;

    /* A new file goes where its folder is. */
    if (!disk_has(workspace, arena, path_parent(arena, in_root)) &&
        disk_has(workspace, arena, path_parent(arena, in_cwd)))
        return in_cwd;
    return in_root;
}

const char *mention_path(const struct workspace *workspace, struct arena *arena, const char *path)
{
    path = path_with_slashes(arena, path);
    if (*path == '/')
        path = locate_from_root(workspace, arena, path);
    path = path_resolve(workspace, arena, path);

    const char *inside = path_inside(path_resolve(workspace, arena, "."), path);

    if (!inside || !path_is_relative(inside))
        return path;
    return *inside ? inside : ".";
}

const char *path_without_mention(const struct workspace *workspace, struct arena *arena,
                                 const char *path)
{
    struct str text = str_without_prefix(str(path_with_slashes(arena, path)), "./");
    size_t lead = str_starts(text, "@") ? mention_path_lead(str_from(text, 1)) : 0;

    if (!lead || disk_has(workspace, arena, str_dup(arena, str_slice(text, 0, lead))))
        return path;
    return mention_path(workspace, arena, text.ptr + 1);
}
