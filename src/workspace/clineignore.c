#include "workspace/clineignore.h"

#include <errno.h>

#include "base/limits.h"
#include "base/utf8.h"
#include "generated/messages.h"
#include "workspace/disk.h"

#define INCLUDE "!include "
#define GIT_EXCLUDE ":(top,exclude,icase,glob)"

/* False if there is no such file. One that cannot be read sets `list->failure`. */
static bool read_rules(struct arena *arena, const struct workspace *workspace,
                       struct clineignore *list, const char *path, struct str *text)
{
    int error = disk_read(workspace, arena, path, text);
    const char *reason = NULL;

    if (error == ENOENT || error == ENOTDIR || error == EISDIR)
        return false;

    /* Accept invalid UTF-8, as in a comment, but not NULs: in UTF-16 no rule would match. */
    if (error && error != EILSEQ)
        reason = strerror(error);
    else if (memchr(text->ptr, '\0', text->len) || str_has(*text, UTF8_NUL))
        reason = msg_not_utf8(arena);
    if (reason)
        list->failure = msg_clineignore_unreadable(
            arena, .path = utf8_one_line(arena, str(path), LONGEST_PATH_SHOWN), .reason = reason);
    return true;
}

static void add_file(struct arena *arena, const struct workspace *workspace,
                     struct clineignore *list, const char *folder)
{
    struct clineignore_file file = { .folder = folder };
    struct str text, line;

    if (!read_rules(arena, workspace, list, path_join(arena, folder, CLINEIGNORE), &text))
        return;

    /* As in Cline, an included file's rules take the place of the line, and it includes no other.
     */
    for (text = utf8_without_bom(text); str_split(&text, '\n', &line);) {
        if (str_starts(str_trim(line), INCLUDE)) {
            struct str name = str_trim(str_without_prefix(str_trim(line), INCLUDE));
            const char *path = path_join(arena, folder, str_dup(arena, name));

            PUSH(arena, file.includes, path_resolve(workspace, arena, path));
            read_rules(arena, workspace, list, path, &line);
        }
        ignore_rules_add(arena, &file.rules, line);
    }
    EACH(rule, file.rules) {
        PUSH(arena, file.lower_rules, *rule);
        LAST(file.lower_rules).pattern = utf8_lower(arena, str(rule->pattern)).ptr;
    }
    file.lower_folder = utf8_lower(arena, str(folder)).ptr;
    file.lower_real_folder = utf8_lower(arena, str(path_real(workspace, arena, folder))).ptr;
    PUSH(arena, list->files, file);
}

struct clineignore clineignore_load(struct arena *arena, const struct workspace *workspace)
{
    struct clineignore list = { 0 };
    const char *folder = path_resolve(workspace, arena, ".");

    add_file(arena, workspace, &list, folder);
    while (!path_inside(folder, workspace->root) && !path_is_root(folder)) {
        folder = path_parent(arena, folder);
        add_file(arena, workspace, &list, folder);
    }
    return list;
}

bool clineignore_hides(const struct clineignore *list, const char *path, bool is_folder)
{
    struct arena scratch = { 0 };
    bool hidden = list->failure;

    EACH(file, list->files) {
        const char *lower = utf8_lower(&scratch, str(path)).ptr;
        const char *inside = path_inside(file->lower_folder, lower);

        if (!inside)
            inside = path_inside(file->lower_real_folder, lower);
        hidden |= inside && *inside && ignore_rules_hide(file->lower_rules, inside, is_folder);
    }
    arena_release(&scratch);
    return hidden;
}

/* A glob for the relative `folder` and its closing slash; empty for an empty one. */
static const char *folder_glob(struct arena *arena, const char *folder)
{
    struct buf glob = buf_new(arena);

    for (; *folder; folder++)
        buf_printf(&glob, "%s%c", strchr("*?[\\", *folder) ? "\\" : "", *folder);
    buf_separate(&glob, "/");
    return glob.ptr;
}

struct strings clineignore_git_pathspecs(struct arena *arena, const struct workspace *workspace)
{
    struct clineignore list = clineignore_load(arena, workspace);
    VEC(const char *) pathspecs = { 0 };

    if (list.failure)
        PUSH(arena, pathspecs, GIT_EXCLUDE "**");
    EACH(file, list.files) {
        const char *folder = folder_glob(arena, path_inside(workspace->root, file->folder));

        EACH(rule, file->rules) {
            if (rule->negated || !*rule->pattern)
                continue;

            const char *pathspec = format(arena, GIT_EXCLUDE "%s%s%s", folder,
                                          rule->anchored ? "" : "**/", rule->pattern);

            if (!rule->only_folders)
                PUSH(arena, pathspecs, pathspec);
            PUSH(arena, pathspecs, format(arena, "%s/**", pathspec));
        }
    }
    return (struct strings){ .at = pathspecs.at, .len = pathspecs.len };
}
