#include "workspace/cline_folders.h"

#include <errno.h>

#include "base/limits.h"
#include "base/os.h"
#include "base/utf8.h"
#include "generated/messages.h"

#define DOCUMENTS "Documents/"

struct folders {
    const char **at;
    size_t len, cap;
};

/* Takes the first name off `place`, and returns the folder that it stands for, or NULL. */
static const char *take_start(struct arena *arena, const struct workspace *workspace,
                              struct str *place)
{
    struct config config = { .env = workspace->env };
    struct str name;

    if (workspace->no_disk || !str_split(place, '/', &name))
        return NULL;
    if (str_is(name, "<data>"))
        return cline_place(arena, workspace, spec_setup.data_folder);
    if (str_is(name, "~") && str_starts(*place, DOCUMENTS)) {
        *place = str_without_prefix(*place, DOCUMENTS);
        return os_documents_folder(arena);
    }

    const char *start = name.len ? str_dup(arena, name) : "/";

    if (start[0] == '$')
        start = config_env(&config, start + 1);
    return start ? path_resolve(workspace, arena, start) : NULL;
}

const char *cline_place(struct arena *arena, const struct workspace *workspace,
                        struct strings places)
{
    EACH(place, places) {
        struct str rest = str(*place);
        const char *start = take_start(arena, workspace, &rest);

        if (start)
            return path_join(arena, start, str_dup(arena, rest));
    }
    return NULL;
}

/* Adds each folder below `folder` that fits `pattern`, unless `found` has it by another path. */
static void add_matches(struct arena *arena, struct folders *found, const char *folder,
                        struct str pattern)
{
    struct str first;

    if (!str_split(&pattern, '/', &first)) {
        EACH(earlier, *found)
            if (os_same_file(*earlier, folder))
                return;
        if (os_stat(folder).is_folder)
            PUSH(arena, *found, folder);
        return;
    }

    const char *name = str_dup(arena, first);

    if (!strchr(name, '*')) {
        add_matches(arena, found, path_join(arena, folder, name), pattern);
        return;
    }

    struct os_listing listing = os_list_folder(arena, folder, SIZE_MAX);

    EACH(entry, listing)
        if (os_fnmatch(name, entry->name))
            add_matches(arena, found, path_join(arena, folder, entry->name), pattern);
}

struct strings cline_editor_folders(struct arena *arena, const struct workspace *workspace)
{
    struct folders found = { 0 };

    EACH(editor, spec_setup.editor_folders) {
        struct str pattern = str(path_join(arena, *editor, str(spec_setup.editor_storage).ptr));
        const char *start = take_start(arena, workspace, &pattern);

        if (start)
            add_matches(arena, &found, start, pattern);
    }
    return (struct strings){ .at = found.at, .len = found.len };
}

failure_t cline_file_read(struct arena *arena, const char *path, int type, const cJSON **json)
{
    struct buf text = buf_new(arena);
    int error = os_read_file(path, MAX_CLINE_FILE_BYTES, &text);
    const cJSON *value = error ? NULL : json_parse(arena, utf8_without_bom(buf_str(&text)));
    const char *reason = error ? strerror(error) : msg_cline_file_damaged(arena);

    buf_release(&text);
    *json = value && value->type == type ? value : NULL;
    if (*json || error == ENOENT || error == ENOTDIR)
        return NULL;
    if (error == EFBIG)
        reason = msg_cline_file_too_large(arena, .mib = MAX_CLINE_FILE_BYTES / MIB);
    return msg_cline_file_skipped(arena, .path = utf8_one_line(arena, str(path), SIZE_MAX),
                                  .reason = reason);
}
