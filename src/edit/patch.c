#include "edit/patch.h"

#include "edit/markup.h"

#define BEGIN "*** Begin Patch"
#define END "*** End Patch"
#define NO_FILE "/dev/null"

struct reader {
    struct arena *arena;
    struct patch *patch;
    struct lines lines;
    size_t at;
    size_t blanks;     /* empty lines just above; they are content only if a body goes on */
    bool padded;       /* a header had white space before it, so later ones may too */
    bool in_body;      /* the latest file has a hunk or some content */
    bool git_header;   /* "diff --git" was read, and no file has been named since */
    char sign;         /* of the latest line of a body */
    size_t first_line; /* from the latest "@@ -12,3 +12,4 @@" */
};

static bool header(struct str line, const char *lead, struct str *value)
{
    if (!str_starts(line, lead))
        return false;
    *value = str_trim(str_from(line, strlen(lead)));
    return true;
}

static struct patch_file *latest_file(const struct reader *reader)
{
    return reader->patch->files.len ? &LAST(reader->patch->files) : NULL;
}

static struct str line_ahead(const struct reader *reader, size_t distance)
{
    size_t at = reader->at + distance;

    return at < reader->lines.len ? reader->lines.at[at] : str("");
}

static void start_file(struct reader *reader, struct patch_file file)
{
    file.content = buf_new(reader->arena);
    PUSH(reader->arena, reader->patch->files, file);
    reader->in_body = reader->git_header = false;
}

/* In a body, a space before a header makes it an unchanged line, unless the others had one too. */
static bool read_own_header(struct reader *reader, struct str line)
{
    struct str bare = !reader->in_body || reader->padded ? str_trim(line) : line, path;
    struct patch_file *file = latest_file(reader);

    if (header(bare, "*** Add File:", &path))
        start_file(reader, (struct patch_file){ PATCH_ADD, path });
    else if (header(bare, "*** Update File:", &path))
        start_file(reader, (struct patch_file){ PATCH_UPDATE, path });
    else if (header(bare, "*** Delete File:", &path))
        start_file(reader, (struct patch_file){ PATCH_DELETE, path });
    else if (file && file->hunks.len && str_is(str_trim(line), "*** End of File"))
        LAST(file->hunks).at_end = true;
    else if (!file || file->kind != PATCH_UPDATE || !header(bare, "*** Move to:", &file->move_to))
        return false;
    reader->padded |= bare.ptr > line.ptr;
    return true;
}

/* The path in a unified diff's header, less the date after a tab. Escapes are not decoded. */
static struct str unified_path(struct str written)
{
    struct str path = str("");

    str_split(&written, '\t', &path);
    if (path.len < 2 || path.ptr[0] != '"')
        return path;
    return str_has(path, "\\") ? str("") : str_slice(path, 1, path.len - 1);
}

static void start_unified_file(struct reader *reader, struct str old, struct str new)
{
    bool added = str_is(old, NO_FILE), deleted = str_is(new, NO_FILE);
    bool by_git = (added || str_starts(old, "a/")) && (deleted || str_starts(new, "b/"));

    old = str_from(old, by_git ? strlen("a/") : 0);
    new = str_from(new, by_git ? strlen("b/") : 0);
    if (added || deleted)
        start_file(reader,
                   (struct patch_file){ added ? PATCH_ADD : PATCH_DELETE, added ? new : old });
    else /* two names without "rename" are a file and its backup */
        start_file(reader, (struct patch_file){ PATCH_UPDATE, new });
}

static bool read_git_header(struct reader *reader, struct str line)
{
    static const char *const idle[] = { "index ", "new file mode 100644", "deleted file mode ",
                                        "similarity index " };
    const struct patch_file *file = latest_file(reader);
    struct str old, new;

    /* Directly below another header, the --- and +++ lines name the same file again. */
    bool named = file && !reader->in_body && !reader->git_header;

    if (str_starts(line, "diff --git ")) {
        reader->git_header =
            !named || !str_ends(str_trim_end(line), str_dup(reader->arena, file->path));
        return true;
    }
    for (size_t i = 0; i < COUNT(idle) && (!reader->in_body || reader->git_header); i++)
        if (str_starts(line, idle[i]))
            return true;
    if (reader->git_header && header(line, "rename from ", &old) &&
        header(line_ahead(reader, 1), "rename to ", &new)) {
        start_file(reader,
                   (struct patch_file){ PATCH_UPDATE, unified_path(old), unified_path(new) });
    } else if (header(line, "--- ", &old) && header(line_ahead(reader, 1), "+++ ", &new) &&
               (!file || str_starts(line_ahead(reader, 2), "@@"))) {
        const char *path = file ? str_dup(reader->arena, file->path) : "";

        if (!named || !(str_ends(unified_path(old), path) || str_ends(unified_path(new), path)))
            start_unified_file(reader, unified_path(old), unified_path(new));
    } else {
        return false;
    }
    reader->at++;
    return true;
}

static long long take_number(struct str *text)
{
    size_t digits = run_of(*text, "0123456789");
    long long number = 0;

    str_to_int(str_slice(*text, 0, digits), &number);
    *text = str_from(*text, digits);
    return number;
}

/* What follows "@@": an anchor, or "-12,3 +12,4 @@" and perhaps an anchor. */
static void read_hunk_header(struct reader *reader, struct change *hunk, struct str text)
{
    size_t close = str_find(text, str("@@"));

    if (text.len > 1 && text.ptr[0] == '-' && is_digit(text.ptr[1]) && str_has(text, " +")) {
        struct str numbers = str_from(text, 1);

        reader->first_line = (size_t)take_number(&numbers);
        if (str_starts(numbers, ",0 ")) /* no old lines, so the new ones go below that one */
            hunk->line = reader->first_line + 1;
        text = str_from(text, close == NOT_FOUND ? text.len : close + strlen("@@"));
    }
    text.len -= str_ends(text, "@@") ? strlen("@@") : 0;
    text = str_trim(text);
    if (text.len && !str_is(text, "..."))
        PUSH(reader->arena, hunk->anchors, text);
}

static void add_hunk_line(struct reader *reader, struct change *hunk, struct str line)
{
    char sign = reader->sign = (char)(run_of(line, " +-") ? line.ptr[0] : '\0');
    struct str text = str_from(line, sign != '\0');

    if (sign != '-') {
        PUSH(reader->arena, hunk->replace, text);
        PUSH(reader->arena, hunk->marked,
             (struct new_line){ text, sign == '+' ? NOT_FOUND : hunk->search.len, sign != '+' });
    }
    if (sign != '+') {
        PUSH(reader->arena, hunk->search, text);
        hunk->line = reader->first_line;
    }
}

static bool is_newline_note(struct str line)
{
    return str_starts(line, "\\ No newline");
}

static void read_update_line(struct reader *reader, struct changes *hunks, struct str line)
{
    bool has_body = hunks->len && (LAST(*hunks).search.len || LAST(*hunks).replace.len);
    struct str rest;

    if (!hunks->len || (has_body && str_starts(line, "@@"))) {
        PUSH(reader->arena, *hunks, (struct change){ FORM_HUNK });
        reader->first_line = 0;
        has_body = false;
    }

    struct change *hunk = &LAST(*hunks);

    if (header(has_body ? line : str_trim(line), "@@", &rest) &&
        (reader->padded || line.ptr[0] == '@')) {
        read_hunk_header(reader, hunk, rest);
    } else if (is_newline_note(line)) {
        hunk->old_unfinished |= reader->sign != '+';
        hunk->new_unfinished |= reader->sign != '-';
        hunk->at_end = true;
    } else {
        for (; has_body && reader->blanks; reader->blanks--)
            add_hunk_line(reader, hunk, str(""));
        add_hunk_line(reader, hunk, line);
    }
}

static enum edit_error_code read_added_line(struct reader *reader, struct buf *content,
                                            struct str line)
{
    if (!content->len && str_starts(line, "@@"))
        return EDIT_ERROR_NONE;
    if (content->len && is_newline_note(line)) {
        buf_resize(content, content->len - 1);
        return EDIT_ERROR_NONE;
    }
    for (; content->len && reader->blanks; reader->blanks--)
        buf_putc(content, '\n');
    buf_add(content, str_from(line, 1));
    buf_putc(content, '\n');
    return line.ptr[0] == '+' ? EDIT_ERROR_NONE : EDIT_ERROR_NEEDS_PLUS;
}

static enum edit_error_code read_line(struct reader *reader, struct str line)
{
    if (reader->git_header && str_starts(line, "diff --git "))
        return EDIT_ERROR_NO_PATH;
    if (read_own_header(reader, line) || read_git_header(reader, line))
        return !latest_file(reader) || latest_file(reader)->path.len ? EDIT_ERROR_NONE
                                                                     : EDIT_ERROR_NO_PATH;

    struct patch_file *file = latest_file(reader);

    if (!file)
        return str_is_blank(line) ? EDIT_ERROR_NONE : EDIT_ERROR_STRAY_LINE;
    if (reader->git_header || str_starts(line, "*** "))
        return EDIT_ERROR_UNKNOWN_HEADER;
    reader->in_body = true;
    if (file->kind == PATCH_ADD)
        return read_added_line(reader, &file->content, line);
    if (file->kind == PATCH_UPDATE)
        read_update_line(reader, &file->hunks, line);
    else if (!str_is_blank(line) &&
             !run_of(line, "-@\\")) /* a unified diff lists what it deletes */
        return EDIT_ERROR_STRAY_LINE;
    return EDIT_ERROR_NONE;
}

/* The first line that is `marker` with nothing before it, else the first or last with padding. */
static size_t find_marker(struct lines lines, size_t from, const char *marker)
{
    size_t padded = lines.len;

    for (size_t i = from; i < lines.len; i++) {
        if (str_is(str_trim_end(lines.at[i]), marker))
            return i;
        if (str_is(str_trim(lines.at[i]), marker) && (padded == lines.len || same(marker, END)))
            padded = i;
    }
    return padded;
}

/* Takes off the indentation of the first line if all have it. */
static void unindent(struct lines lines)
{
    size_t indent = lines.len ? run_of(lines.at[0], " \t") : 0;

    EACH(line, lines)
        if (!str_is_blank(*line) && run_of(*line, " \t") < indent)
            return;
    EACH(line, lines)
        *line = str_from(*line, MIN(indent, line->len));
}

/* Leaves the reader with the lines between the markers, or with all if there are none. */
static bool open_envelope(struct reader *reader)
{
    struct lines *lines = &reader->lines;
    size_t begin = find_marker(*lines, 0, BEGIN), end = find_marker(*lines, 0, END);

    if (begin == lines->len && end == lines->len)
        return true;
    if (end <= begin || end == lines->len)
        return false;
    for (size_t i = begin + 1; i < lines->len; i++)
        if (str_eq(str_trim_end(lines->at[i]), str_trim_end(lines->at[begin])))
            return false;
    unindent((struct lines){ lines->at + begin, end + 1 - begin });
    reader->at = begin + 1;
    lines->len = end;
    return true;
}

/* Drops hunks that have only @@ lines. A file that is moved may end up with no hunk. */
static void drop_empty_hunks(struct patch_file *file)
{
    size_t kept = 0;
    bool changes = false;

    EACH(hunk, file->hunks) {
        changes |= hunk->search.len != hunk->marked.len;
        EACH(line, hunk->marked)
            changes |= !line->kept;
        if (hunk->search.len || hunk->replace.len)
            file->hunks.at[kept++] = *hunk;
    }
    file->hunks.len = changes || !file->move_to.len ? kept : 0;
}

struct edit_error patch_parse(struct arena *arena, struct str text, const char *path,
                              struct patch *patch)
{
    struct reader reader = { arena, patch, split_lines(arena, text) };

    if (!open_envelope(&reader))
        return (struct edit_error){ EDIT_ERROR_ENVELOPE };
    for (; reader.at < reader.lines.len; reader.at++) {
        struct str line = reader.lines.at[reader.at];

        if (path && !patch->files.len && str_starts(line, "@@"))
            start_file(&reader, (struct patch_file){ PATCH_UPDATE, str(path) });

        enum edit_error_code code = line.len ? read_line(&reader, line) : EDIT_ERROR_NONE;

        if (code)
            return (struct edit_error){ code, .line = reader.at + 1 };
        reader.blanks = line.len ? 0 : reader.blanks + 1;
    }
    if (reader.git_header)
        return (struct edit_error){ EDIT_ERROR_NO_PATH, .line = reader.at };
    EACH(file, patch->files)
        drop_empty_hunks(file);
    return (struct edit_error){ patch->files.len ? EDIT_ERROR_NONE : EDIT_ERROR_NO_FILE };
}

bool looks_like_patch(struct str text)
{
    return str_starts(text, "@@") || str_has(text, "\n@@") || str_has(text, "*** Update File:");
}
