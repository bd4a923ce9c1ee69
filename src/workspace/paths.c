#include "workspace/paths.h"

#include "base/os.h"
#include "base/utf8.h"

struct workspace workspace_new(struct arena *arena, const struct config *config, const char *cwd)
{
    return (struct workspace){
        .cwd = cwd,
        .home = os_home(),
        .cline_dir = config_env(config, "CLINE_DIR"),
        .search_path = config_search_path(arena, config),
    };
}

/* Replaces Unicode spaces by plain ones, as pi does in a path, so that both name one file. */
static void add_with_plain_spaces(struct buf *out, struct str text)
{
    for (size_t len; text.len; text = str_from(text, len)) {
        uint32_t code;

        len = MAX(utf8_decode(text, &code), 1);
        if (code == 0xa0 || (code >= 0x2000 && code <= 0x200a) || code == 0x202f ||
            code == 0x205f || code == 0x3000)
            buf_putc(out, ' ');
        else
            buf_add(out, str_slice(text, 0, len));
    }
}

const char *path_resolve(const struct workspace *workspace, struct arena *arena, const char *path)
{
    struct buf joined = buf_new(arena), resolved = buf_new(arena);

    if (path_inside("~", path)) {
        buf_puts(&joined, workspace->home);
        path++;
    } else if (!path_is_absolute(path)) {
        buf_printf(&joined, "%s/", workspace->cwd);
    }
    add_with_plain_spaces(&joined, str(path));

    /* Resolve ".." by the text alone, without following symbolic links, as pi does. */
    for (struct str rest = buf_str(&joined), part; str_split(&rest, '/', &part);) {
        if (str_is(part, "..") && resolved.len)
            buf_resize(&resolved, strrchr(resolved.ptr, '/') - resolved.ptr);
        else if (part.len && !str_is(part, ".") && !str_is(part, ".."))
            buf_printf(&resolved, "/%.*s", STR_ARG(part));
    }
    return resolved.len ? resolved.ptr : "/";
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

const char *path_by_text(const struct workspace *workspace, struct arena *arena, const char *path)
{
    const char *resolved = path_resolve(workspace, arena, path),
               *cwd = path_resolve(workspace, arena, ".");
    struct buf base = buf_new(arena), climb = buf_new(arena);

    if (!path_is_relative(path))
        return resolved;
    buf_printf(&base, "%s/", path_is_root(cwd) ? "" : cwd);
    while (!str_starts(str(resolved), base.ptr)) {
        buf_resize(&base, base.len - 1);
        buf_resize(&base, strrchr(base.ptr, '/') + 1 - base.ptr);
        buf_puts(&climb, "../");
    }

    /* Outside the cwd, which may be a link, give the absolute path, unless the shell is remote. */
    if (climb.len && !workspace->shell_elsewhere)
        return resolved;
    return format(arena, "%s%s", climb.ptr, resolved + base.len);
}
