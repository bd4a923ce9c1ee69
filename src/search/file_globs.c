#include "search/file_globs.h"

#include "base/path.h"
#include "base/utf8.h"
#include "spec/spec.h"
#include "workspace/glob.h"

#define MOST_GLOBS 256

/* The offset of the first of `stops` outside braces, or the length. */
static size_t find_outside_braces(struct str text, const char *stops)
{
    size_t at = 0;

    for (size_t depth = 0; at < text.len && (depth || !strchr(stops, text.ptr[at])); at++) {
        depth += text.ptr[at] == '{';
        depth -= depth && text.ptr[at] == '}';
    }
    return at;
}

/* Brackets may be a class or part of a name, as in "[id]/a.[jt]s", so each reading is added. */
static void add_readings(struct arena *arena, const char *glob, struct globs *globs)
{
    const char *name = path_name(glob);
    struct str folders = { glob, name - glob };
    const char *literal_folders = str_replace(arena, folders, "[", "\\[").ptr;

    PUSH(arena, *globs, glob);
    if (str_has(folders, "["))
        PUSH(arena, *globs, format(arena, "%s%s", literal_folders, name));
    if (strchr(name, '['))
        PUSH(arena, *globs,
             format(arena, "%s%s", literal_folders, str_replace(arena, str(name), "[", "\\[").ptr));
}

static void expand(struct arena *arena, struct str glob, struct globs *globs)
{
    size_t open = MIN(str_find(glob, str("{")), glob.len);
    struct str rest = str_from(glob, MIN(open + 1, glob.len));
    size_t close = find_outside_braces(rest, "}");

    if (close == rest.len) {
        add_readings(arena, format(arena, "%.*s%s", STR_ARG(glob), str_ends(glob, "/") ? "**" : ""),
                     globs);
        return;
    }
    for (size_t at = 0, len; at <= close && globs->len < MOST_GLOBS; at += len + 1) {
        len = find_outside_braces(str_slice(rest, at, close), ",");
        expand(arena,
               str(format(arena, "%.*s%.*s%.*s", (int)open, glob.ptr, (int)len, rest.ptr + at,
                          STR_ARG(str_from(rest, close + 1)))),
               globs);
    }
}

struct file_globs file_globs_parse(struct arena *arena, struct str text, struct str folder)
{
    struct file_globs globs = { 0 };
    const char *repeated = format(arena, "%.*s/", STR_ARG(folder));

    text = str(path_with_slashes(arena, str_dup(arena, text)));
    text.len = MIN(text.len, (size_t)4 * MOST_GLOBS);
    for (size_t at = 0, len; at < text.len; at += len + 1) {
        len = find_outside_braces(str_from(text, at), ",;|");

        struct str glob = str_trim(str_slice(text, at, at + len));
        struct globs *list = str_starts(glob, "!") ? &globs.unwanted : &globs.wanted;

        glob = str_without_prefix(str_without_prefix(glob, "!"), "./");
        if (glob.len)
            expand(arena, glob, list);
        if (str_starts(glob, repeated))
            expand(arena, str_from(glob, folder.len), list);
    }
    return globs;
}

static bool glob_fits(const char *glob, const char *inside)
{
    return glob_matches(glob + (*glob == '/'), strchr(glob, '/') ? inside : path_name(inside));
}

bool file_globs_fit(const struct file_globs *globs, const char *inside)
{
    /* An unwanted glob may name a folder on the way, as in rg. */
    EACH(glob, globs->unwanted) {
        struct glob_scan scan =
            glob_scan_start(*glob + (**glob == '/'), inside, !strchr(*glob, '/'));

        if (glob_scan_next(&scan))
            return false;
    }
    EACH(glob, globs->wanted)
        if (glob_fits(*glob, inside))
            return true;
    return !globs->wanted.len;
}

bool file_is_secret(const char *name)
{
    struct arena scratch = { 0 };
    const char *lower = utf8_lower(&scratch, str(name)).ptr;
    bool secret = false;

    EACH(glob, spec_explore.secret_files)
        if (glob_matches(*glob + (**glob == '!'), lower))
            secret = **glob != '!';
    arena_release(&scratch);
    return secret;
}

bool file_is_unasked_secret(struct arena *arena, const struct file_globs *globs, const char *inside)
{
    if (!*inside || !file_is_secret(path_name(inside)))
        return false;
    EACH(glob, globs->wanted) {
        const char *name = path_name(*glob);

        if (glob_fits(*glob, inside) &&
            (file_is_secret(name) || file_is_secret(str_replace(arena, str(name), "*", "").ptr)))
            return false;
    }
    return true;
}

struct globs file_globs_names(struct arena *arena, const struct file_globs *globs)
{
    struct globs names = { 0 };

    EACH(glob, globs->wanted) {
        const char *name = path_name(*glob);
        bool known = false;

        /* Give up on a name that matches everything, or that rg cannot take in a list. */
        if (!name[strspn(name, "*")] || strpbrk(name, ":,{}["))
            return (struct globs){ 0 };
        EACH(earlier, names)
            known |= same(*earlier, name);
        if (!known)
            PUSH(arena, names, name);
    }
    return names;
}
