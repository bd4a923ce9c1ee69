#include "base/path.h"

#include "base/utf8.h"

#if defined(_WIN32)
enum path_style path_style = PATHS_WINDOWS;
#elif defined(__APPLE__)
enum path_style path_style = PATHS_MACOS;
#else
enum path_style path_style = PATHS_POSIX;
#endif

#define SEPARATORS "/\\"

static bool is_separator(char c)
{
    return c == '/' || (c == '\\' && path_style == PATHS_WINDOWS);
}

static bool is_drive_letter(char c)
{
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

size_t path_drive_len(const char *path)
{
    if (path_style != PATHS_WINDOWS)
        return 0;
    if (is_drive_letter(path[0]) && path[1] == ':')
        return 2;
    if (strspn(path, SEPARATORS) != 2)
        return 0;

    const char *share = path + 2 + strcspn(path + 2, SEPARATORS);

    share += strspn(share, SEPARATORS);
    return *share ? (size_t)(share - path) + strcspn(share, SEPARATORS) : 0;
}

bool path_is_absolute(const char *path)
{
    return is_separator(path[0]) || path_drive_len(path);
}

static bool starts_at_home(const char *path)
{
    return path[0] == '~' && (!path[1] || is_separator(path[1]));
}

bool path_is_relative(const char *path)
{
    return !path_is_absolute(path) && !starts_at_home(path);
}

const char *path_expand_home(struct arena *arena, const char *home, const char *path)
{
    return starts_at_home(path) ? format(arena, "%s%s", home, path + 1) : path;
}

const char *path_with_slashes(struct arena *arena, const char *path)
{
    return path_style == PATHS_WINDOWS ? str_replace(arena, str(path), "\\", "/").ptr : path;
}

/* `path` with each name cut at the first of `stops`, and trimmed unless it is like "..". */
static const char *with_names_cut(struct arena *arena, const char *path, const char *stops)
{
    if (path_style != PATHS_WINDOWS)
        return path;

    struct buf cut = buf_new(arena);

    buf_add(&cut, (struct str){ path, path_drive_len(path) });
    for (path += cut.len; *path;) {
        size_t len = strcspn(path, stops), kept = len;

        while (kept && strchr(". ", path[kept - 1]))
            kept--;
        buf_add(&cut, (struct str){ path, kept ? kept : len });
        path += strcspn(path, SEPARATORS);
        if (*path)
            buf_putc(&cut, *path++);
    }
    return cut.ptr;
}

const char *path_trimmed(struct arena *arena, const char *path)
{
    return with_names_cut(arena, path, SEPARATORS);
}

const char *path_without_streams(struct arena *arena, const char *path)
{
    return with_names_cut(arena, path, SEPARATORS ":");
}

/* At most `len` bytes of `path`. The rest is not measured, since it may be long. */
static struct str head(const char *path, size_t len)
{
    const char *end = memchr(path, '\0', len);

    return (struct str){ path, end ? (size_t)(end - path) : len };
}

static bool starts_nocase(const char *path, const char *prefix)
{
    return str_is_nocase(head(path, strlen(prefix)), prefix);
}

/* If `path` is `before`, a letter, `after` and any further names: those names on that drive. */
static const char *on_drive(struct arena *arena, const char *path, const char *before,
                            const char *after)
{
    if (!starts_nocase(path, before))
        return NULL;

    const char *letter = path + strlen(before);

    if (!is_drive_letter(*letter) || !starts_nocase(letter + 1, after))
        return NULL;

    const char *names = letter + 1 + strlen(after);

    if (*names && *names != '/')
        return NULL;
    return format(arena, "%c:%s", *letter & ~0x20, *names ? names : "/");
}

const char *path_normalized(struct arena *arena, const char *path)
{
    static const struct {
        const char *before, *after;
    } drives[] = {
        { "/", "" },     { "/mnt/", "" },         { "/cygdrive/", "" },    { "//?/", ":" },
        { "//./", ":" }, { "//localhost/", "$" }, { "//127.0.0.1/", "$" },
    };

    if (path_style != PATHS_WINDOWS)
        return path;

    /* As in pi, a path with a backslash is not a Unix shell's: \c\a is in a folder named c. */
    bool has_backslash = strchr(path, '\\');

    path = path_with_slashes(arena, path);
    if (starts_nocase(path, "//?/UNC/") || starts_nocase(path, "//./UNC/"))
        path = format(arena, "/%s", path + strlen("//?/UNC"));
    for (size_t i = 0; i < COUNT(drives); i++) {
        const char *plain = on_drive(arena, path, drives[i].before, drives[i].after);

        if (plain && (*drives[i].after || !has_backslash))
            return path_trimmed(arena, plain);
    }

    size_t drive = path_drive_len(path);

    if (drive == 2) {
        path = format(arena, "%c%s", path[0] & ~0x20, path + 1);
    } else if (drive) {
        const char *gap = strchr(path + 2, '/');

        path = format(arena, "%.*s/%s", (int)(gap - path), path, gap + strspn(gap, "/"));
    }
    return path_trimmed(arena, path);
}

bool path_is_root(const char *path)
{
    size_t drive = path_drive_len(path);

    return same(path + drive, "/") || (drive && !path[drive]);
}

bool path_same_name(struct str a, struct str b)
{
    return path_ignores_case() ? utf8_eq_nocase(a, b) : str_eq(a, b);
}

bool path_same(const char *a, const char *b)
{
    return a && b && path_same_name(str(a), str(b));
}

const char *path_join(struct arena *arena, const char *folder, const char *name)
{
    return format(arena, "%s%s%s", folder, !*name || str_ends(str(folder), "/") ? "" : "/", name);
}

const char *path_inside(const char *folder, const char *path)
{
    size_t len = strlen(folder);

    if (!path_same_name(str(folder), head(path, len)))
        return NULL;
    if (path[len] == '/')
        return path + len + 1;
    return !path[len] || str_ends(str(folder), "/") ? path + len : NULL;
}

const char *path_parent(struct arena *arena, const char *path)
{
    size_t drive = path_drive_len(path);
    const char *slash = strrchr(path + drive, '/');

    if (!slash)
        return drive ? format(arena, "%.*s/", (int)drive, path) : ".";
    return str_dup(arena, (struct str){ path, MAX((size_t)(slash - path), drive + 1) });
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

/* A device's name stays one with any ending. A port's number is a digit, or a raised 1, 2 or 3. */
static bool is_device_name(struct str name)
{
    static const char *const devices[] = { "nul", "con", "aux", "prn", "conin$", "conout$" };
    struct str stem = str_trim_end(str_slice(name, 0, MIN(name.len, str_find(name, str(".")))));

    for (size_t i = 0; i < COUNT(devices); i++)
        if (str_is_nocase(stem, devices[i]))
            return true;
    if (stem.len < 4 || (!starts_nocase(stem.ptr, "com") && !starts_nocase(stem.ptr, "lpt")))
        return false;

    struct str port = str_from(stem, 3);

    return (port.len == 1 && *port.ptr >= '1' && *port.ptr <= '9') || str_is(port, "\xc2\xb9") ||
           str_is(port, "\xc2\xb2") || str_is(port, "\xc2\xb3");
}

bool path_is_device_or_stream(const char *path)
{
    if (path_style != PATHS_WINDOWS)
        return false;
    for (struct str rest = str(path + path_drive_len(path)), name; str_split(&rest, '/', &name);)
        if (str_has(name, ":") || is_device_name(name))
            return true;
    return starts_nocase(path, "//./") || starts_nocase(path, "//?/");
}
