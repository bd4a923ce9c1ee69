#include "workspace/clineignore.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>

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

    /* A comment in another encoding does no harm, but in UTF-16 no line would match. */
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
    size_t start = strlen(list->folder);

    if (!list->rules || !str_starts(str(path), list->folder) || path[start] != '/')
        return false;

    char *partial = str_dup(arena, str(path));

    for (char *slash = partial + start; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (ignore_matches(list->rules, partial, true))
            return true;
    }
    return list->failure || ignore_matches(list->rules, path, is_folder);
}

/* With its links resolved, as far as it exists. */
static const char *real_path(struct arena *arena, const char *path)
{
    char *existing = str_dup(arena, str(path)), real[PATH_MAX];

    while (*existing && !realpath(existing, real))
        *strrchr(existing, '/') = '\0';
    return *existing ? format(arena, "%s%s", real, path + strlen(existing)) : path;
}

/* `path` with the links inside the project resolved, and the project spelled as it was. */
static const char *behind_links(struct arena *arena, const char *folder, const char *path)
{
    const char *real = real_path(arena, path), *real_folder = real_path(arena, folder);

    return str_starts(str(real), real_folder)
               ? format(arena, "%s%s", folder, real + strlen(real_folder))
               : real;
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

    if (changes && same(real, path_resolve(workspace, arena, CLINEIGNORE)))
        return msg_clineignore_itself(arena);
    return clineignore_hides(arena, &list, absolute, is_folder) ||
                   clineignore_hides(arena, &list, real, is_folder)
               ? msg_clineignored(arena, .path = utf8_one_line(arena, str(path), 200))
               : NULL;
}
