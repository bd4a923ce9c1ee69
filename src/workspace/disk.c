#include "workspace/disk.h"

#include <errno.h>

#include "base/limits.h"
#include "base/utf8.h"

static const cJSON *file_in_memory(const struct workspace *workspace, const char *path)
{
    JSON_EACH(file, workspace->files)
        if (path_same(file->string, path))
            return file;
    return NULL;
}

bool disk_has(const struct workspace *workspace, struct arena *arena, const char *path)
{
    path = path_resolve(workspace, arena, path);
    return file_in_memory(workspace, path) || (!workspace->no_disk && !os_lstat(path).error);
}

bool disk_has_folder(const struct workspace *workspace, struct arena *arena, const char *path)
{
    return !workspace->no_disk && os_lstat(path_resolve(workspace, arena, path)).is_folder;
}

bool disk_leads_to_folder(const struct workspace *workspace, struct arena *arena, const char *path)
{
    return !workspace->no_disk && os_stat(path_resolve(workspace, arena, path)).is_folder;
}

struct os_stat disk_stat(const struct workspace *workspace, const char *path)
{
    if (workspace->no_disk || file_in_memory(workspace, path))
        return (struct os_stat){ .error = ENOENT };
    return os_stat(path);
}

int disk_read(const struct workspace *workspace, struct arena *arena, const char *path,
              struct str *text)
{
    struct buf bytes = buf_new(arena);

    path = path_resolve(workspace, arena, path);

    const cJSON *in_memory = file_in_memory(workspace, path);

    *text = str(cJSON_GetStringValue(in_memory));
    if (in_memory)
        return 0;

    int error = workspace->no_disk ? ENOENT : os_read_file(path, MAX_FILE_BYTES, &bytes);

    if (error)
        return error;
    *text = buf_str(&bytes);
    if (utf8_valid_prefix(*text) < text->len)
        return EILSEQ;
    if (memchr(text->ptr, '\0', text->len))
        *text = utf8_repaired(arena, *text);
    return 0;
}

bool disk_has_program(const struct workspace *workspace, const char *program)
{
    struct arena scratch = { 0 };
    bool found = workspace->programs
                     ? json_has_string(workspace->programs, program)
                     : os_find_program(&scratch, workspace->search_path, program) != NULL;

    arena_release(&scratch);
    return found;
}
