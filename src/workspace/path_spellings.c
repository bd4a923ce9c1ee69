/* The file that pi opens for a path, after dist/core/tools/path-utils.js of pi 1.10 and 1.11. */
#include "base/utf8.h"
#include "workspace/disk.h"

#define NARROW_SPACE "\xe2\x80\xaf"
#define CURLY_APOSTROPHE "\xe2\x80\x99"

/* Removes the first character from `text` and returns it; 0 at the end. */
static uint32_t take_char(struct str *text)
{
    uint32_t code = 0;

    if (text->len) {
        size_t len = utf8_decode(*text, &code);

        *text = str_from(*text, MAX(len, 1));
    }
    return code;
}

static const char *with_plain_spaces(struct arena *arena, const char *path)
{
    struct buf plain = buf_new(arena);

    for (struct str rest = str(path); rest.len;) {
        const char *start = rest.ptr;
        uint32_t code = take_char(&rest);

        if (code == 0xa0 || (code >= 0x2000 && code <= 0x200a) || code == 0x202f ||
            code == 0x205f || code == 0x3000)
            buf_putc(&plain, ' ');
        else
            buf_add(&plain, (struct str){ start, rest.ptr - start });
    }
    return plain.ptr;
}

/* macOS names a screenshot with a narrow space before "AM." or "PM.". */
static const char *with_narrow_spaces(struct arena *arena, const char *path)
{
    struct buf narrow = buf_new(arena);

    for (struct str rest = str(path); rest.len; rest = str_from(rest, 1)) {
        struct str next = str_slice(rest, 0, MIN(rest.len, strlen(" am.")));

        if (str_is_nocase(next, " am.") || str_is_nocase(next, " pm."))
            buf_puts(&narrow, NARROW_SPACE);
        else
            buf_putc(&narrow, *rest.ptr);
    }
    return narrow.ptr;
}

static void add_hangul_letter(struct buf *out, uint32_t code)
{
    buf_printf(out, "\xe1%c%c", 0x80 | (code >> 6 & 0x3f), 0x80 | (code & 0x3f));
}

/* `path` in Unicode's NFD, as macOS spells names. Hangul is decomposed by arithmetic. */
static const char *decomposed(const struct workspace *workspace, struct arena *arena,
                              const char *path)
{
    struct str table = str(workspace->decompositions);
    struct buf nfd = buf_new(arena);

    for (struct str rest = str(path); rest.len;) {
        struct str letter = rest;
        uint32_t code = take_char(&rest), syllable = code - 0xac00;

        letter.len -= rest.len;
        if (code >= 0xac00 && code <= 0xd7a3) {
            add_hangul_letter(&nfd, 0x1100 + syllable / 588);
            add_hangul_letter(&nfd, 0x1161 + syllable % 588 / 28);
            if (syllable % 28)
                add_hangul_letter(&nfd, 0x11a7 + syllable % 28);
            continue;
        }

        size_t at = code < 0x80 ? NOT_FOUND : str_find(table, letter);

        if (at != NOT_FOUND && (!at || table.ptr[at - 1] == ' ')) {
            struct str parts = str_from(table, at + letter.len);

            str_split(&parts, ' ', &letter);
        }
        buf_add(&nfd, letter);
    }
    return nfd.ptr;
}

static const char *with_curly_apostrophes(struct arena *arena, const char *path)
{
    return str_replace(arena, str(path), "'", CURLY_APOSTROPHE).ptr;
}

/* The first of pi's five spellings of `path` that exists, or NULL. */
static const char *find_spelling(const struct workspace *workspace, struct arena *arena,
                                 const char *path)
{
    const char *nfd = decomposed(workspace, arena, path);
    const char *spellings[] = { path, with_narrow_spaces(arena, path), nfd,
                                with_curly_apostrophes(arena, path),
                                with_curly_apostrophes(arena, nfd) };

    for (size_t i = 0; i < COUNT(spellings); i++) {
        const char *absolute = path_resolve(workspace, arena, spellings[i]);

        /* To pi 1.10, a link that leads nowhere does not exist. */
        if (disk_has(workspace, arena,
                     workspace->rewrites_paths ? path_real(workspace, arena, absolute) : absolute))
            return absolute;
    }
    return NULL;
}

const char *path_opened_by(const struct workspace *workspace, struct arena *arena,
                           const char *pi_tool, const char *path)
{
    struct arena scratch = { 0 };
    const char *found = NULL;

    if (workspace->rewrites_paths) {
        path = path_from_url(&scratch, with_plain_spaces(&scratch, path + (*path == '@')));
        if (same(pi_tool, "read"))
            found = find_spelling(workspace, &scratch, path_resolve(workspace, &scratch, path));
    } else {
        path = path_from_url(&scratch, path);
        if (!same(pi_tool, "write") && !(found = find_spelling(workspace, &scratch, path)))
            found = find_spelling(workspace, &scratch, with_plain_spaces(&scratch, path));
    }
    path = str_dup(arena, str(found ? found : path_resolve(workspace, &scratch, path)));
    arena_release(&scratch);
    return path;
}

const char *path_by_text(const struct workspace *workspace, struct arena *arena, const char *path)
{
    const char *resolved = path_opened_by(workspace, arena, "write", path);
    const char *base = path_resolve(workspace, arena, ".");
    struct buf climb = buf_new(arena);

    for (; !path_is_root(base) && !path_inside(base, resolved); base = path_parent(arena, base))
        buf_puts(&climb, "../");

    const char *inside = path_inside(base, resolved);

    /* Outside the cwd, which may be a link, give the absolute path, unless the shell is remote. */
    if (!path_is_relative(path) || !inside || !*inside ||
        (climb.len && !workspace->shell_elsewhere))
        return resolved;
    return format(arena, "%s%s", climb.ptr, inside);
}
