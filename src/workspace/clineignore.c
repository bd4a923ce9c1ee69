#include "workspace/clineignore.h"

#include <errno.h>

#include "base/os.h"
#include "base/utf8.h"
#include "generated/messages.h"
#include "workspace/disk.h"

struct clineignore clineignore_load(struct arena *arena, const struct workspace *workspace)
{
    struct clineignore list = { .folder = path_resolve(workspace, arena, ".") };
    struct str text;
    int error = disk_read(workspace, arena, CLINEIGNORE, &text);

    if (error == ENOENT || error == ENOTDIR || error == EISDIR)
        return list;

    /* Accept invalid UTF-8, as in a comment, but not NULs: in UTF-16 no rule would match. */
    if (error && error != EILSEQ)
        list.failure = strerror(error);
    else if (memchr(text.ptr, '\0', text.len) || str_has(text, UTF8_NUL))
        list.failure = msg_not_utf8(arena);
    list.rules = ignore_parse(arena, list.folder, text);
    return list;
}

bool clineignore_hides(struct arena *arena, const struct clineignore *list, const char *path,
                       bool is_folder)
{
    const char *inside = list->rules ? path_inside(list->folder, path) : NULL;

    if (!inside || !*inside)
        return false;

    char *partial = str_dup(arena, str(path));

    for (char *slash = partial + (inside - path); (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (ignore_matches(list->rules, partial, true))
            return true;
    }
    return list->failure || ignore_matches(list->rules, path, is_folder);
}

/* The absolute `path` with the symbolic links resolved in as much of it as exists. */
static const char *real_path(struct arena *arena, const char *path)
{
    char *existing = str_dup(arena, str(path));

    for (char *slash; (slash = strrchr(existing, '/')); *slash = '\0') {
        const char *real = os_real_path(arena, existing);

        if (real)
            return path_join(arena, real, path_inside(existing, path));
    }
    return path;
}

/* `path` with its links resolved, except those in `folder` itself, where the rules are anchored. */
static const char *behind_links(struct arena *arena, const char *folder, const char *path)
{
    const char *real = real_path(arena, path),
               *inside = path_inside(real_path(arena, folder), real);

    return inside ? path_join(arena, folder, inside) : real;
}

const char *clineignore_refusal(struct arena *arena, const struct workspace *workspace,
                                const char *path, bool changes)
{
    struct clineignore list = clineignore_load(arena, workspace);

    if (list.failure || !list.rules)
        return list.failure ? msg_clineignore_unreadable(arena, .reason = list.failure) : NULL;

    const char *absolute = path_resolve(workspace, arena, path);
    const char *real = workspace->no_disk ? absolute : behind_links(arena, list.folder, absolute);
    bool is_folder = disk_leads_to_folder(workspace, arena, path);

    if (changes && path_same(real, path_resolve(workspace, arena, CLINEIGNORE)))
        return msg_clineignore_itself(arena);
    return clineignore_hides(arena, &list, absolute, is_folder) ||
                   clineignore_hides(arena, &list, real, is_folder)
               ? msg_clineignored(arena, .path = utf8_one_line(arena, str(path), 200))
               : NULL;
}
