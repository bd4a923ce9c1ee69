#include "dispatch/host.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/bounds.h"
#include "base/file.h"
#include "base/utf8.h"
#include "edit/entries.h"

bool host_has_setting(const struct host *host, const char *setting)
{
    struct arena scratch = { 0 };
    struct str wanted = str(setting), field = wanted;

    str_split(&wanted, '=', &field);

    const char *name = str_dup(&scratch, field), *value = json_get_string(host->env, name);

    if (!str(value).len && !host->no_disk)
        value = getenv(name);
    arena_release(&scratch);
    return str_is_nocase(str_trim(str(value)), wanted.ptr);
}

static bool starts_at_home(const char *path)
{
    return same(path, "~") || str_starts(str(path), "~/");
}

bool path_is_relative(const char *path)
{
    return path[0] != '/' && !starts_at_home(path);
}

/* pi turns these spaces into plain ones, so we must read the file that it will then write. */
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

const char *host_resolve(const struct host *host, struct arena *arena, const char *path)
{
    struct buf joined = buf_new(arena), resolved = buf_new(arena);

    if (starts_at_home(path)) {
        buf_puts(&joined, host->home);
        path++;
    } else if (path[0] != '/') {
        buf_printf(&joined, "%s/", host->cwd);
    }
    add_with_plain_spaces(&joined, str(path));

    /* Like pi, by the text alone: ".." does not follow a symbolic link. */
    for (struct str rest = buf_str(&joined), part; str_split(&rest, '/', &part);) {
        if (str_is(part, "..") && resolved.len)
            buf_resize(&resolved, strrchr(resolved.ptr, '/') - resolved.ptr);
        else if (part.len && !str_is(part, ".") && !str_is(part, ".."))
            buf_printf(&resolved, "/%.*s", STR_ARG(part));
    }
    return resolved.len ? resolved.ptr : "/";
}

const char *host_path_for_pi(struct arena *arena, const char *path)
{
    return path[0] == '@' || str_starts(str(path), "file:") ? format(arena, "./%s", path) : path;
}

const char *host_path_for_shell(const struct host *host, struct arena *arena, const char *path)
{
    if (starts_at_home(path))
        return format(arena, "%s%s", host->home, path + 1);
    return path[0] && strchr("-!(", path[0]) ? format(arena, "./%s", path) : path;
}

const char *host_path_by_text(const struct host *host, struct arena *arena, const char *path)
{
    const char *resolved = host_resolve(host, arena, path), *cwd = host_resolve(host, arena, ".");
    struct buf base = buf_new(arena), climb = buf_new(arena);

    if (!path_is_relative(path))
        return resolved;
    buf_printf(&base, "%s/", same(cwd, "/") ? "" : cwd);
    while (!str_starts(str(resolved), base.ptr)) {
        buf_resize(&base, base.len - 1);
        buf_resize(&base, strrchr(base.ptr, '/') + 1 - base.ptr);
        buf_puts(&climb, "../");
    }

    /* The cwd may be a link too. On another disk, though, our absolute paths mean nothing. */
    if (climb.len && !host->shell_elsewhere)
        return resolved;
    return format(arena, "%s%s", climb.ptr, resolved + base.len);
}

bool host_exists(const struct host *host, struct arena *arena, const char *path)
{
    struct stat info;

    path = host_resolve(host, arena, path);
    return json_get(host->files, path) || (!host->no_disk && !lstat(path, &info));
}

bool host_is_folder(const struct host *host, struct arena *arena, const char *path)
{
    struct stat info;

    return !host->no_disk && !lstat(host_resolve(host, arena, path), &info) &&
           S_ISDIR(info.st_mode);
}

int host_read(const struct host *host, struct arena *arena, const char *path, struct str *text)
{
    struct buf bytes = buf_new(arena);

    path = host_resolve(host, arena, path);
    *text = str(json_get_string(host->files, path));
    if (json_get(host->files, path))
        return 0;

    int error = host->no_disk ? ENOENT : file_read(path, MAX_FILE_BYTES, &bytes);

    if (error)
        return error;
    *text = buf_str(&bytes);
    if (utf8_valid_prefix(*text) < text->len)
        return EILSEQ;
    if (memchr(text->ptr, '\0', text->len))
        *text = utf8_repaired(arena, *text);
    return 0;
}

bool host_has_program(const struct host *host, const char *program)
{
    struct arena scratch = { 0 };
    bool found = host->programs ? json_has_string(host->programs, program)
                                : file_find_program(&scratch, host->search_path, program) != NULL;

    arena_release(&scratch);
    return found;
}

bool host_pretend(struct host *host, struct arena *arena, const char *tool, const cJSON *args,
                  const char **output)
{
    const char *path = str(json_get_string(args, "path")).ptr, *content = NULL;
    struct str text;

    *output = "There is no such file or tool here.";
    if (same(tool, "write"))
        content = json_get_string(args, "content");
    else if ((!same(tool, "read") && !same(tool, "edit")) || host_read(host, arena, path, &text))
        return false;
    else if (same(tool, "edit"))
        content = entries_apply(arena, json_get(args, "edits"), &text) ? text.ptr : NULL;
    else
        return (*output = text.ptr);
    if (!content)
        return false;

    /* Lookups find the first member of a name, so the newest goes in front. */
    cJSON *files = json_object(arena);

    json_add_string(arena, files, host_resolve(host, arena, path), content);
    JSON_EACH(file, host->files)
        json_add(arena, files, file->string, file);
    host->files = files;
    *output = "Saved.";
    return true;
}
