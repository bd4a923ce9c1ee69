#include "edit/patch.h"

#include "edit/locate.h"

#define BEGIN "*** Begin Patch"
#define END "*** End Patch"
#define MAX_HUNKS 2000

static bool header(struct str line, const char *lead, struct str *path)
{
    if (!str_starts(line, lead))
        return false;
    *path = str_trim(str_from(line, strlen(lead)));
    return true;
}

static bool start_file(struct arena *arena, struct str line, struct patch *patch)
{
    struct patch_file file = { .content = buf_new(arena) };

    if (header(line, "*** Add File:", &file.path))
        file.kind = PATCH_ADD;
    else if (header(line, "*** Update File:", &file.path))
        file.kind = PATCH_UPDATE;
    else if (header(line, "*** Delete File:", &file.path))
        file.kind = PATCH_DELETE;
    else
        return false;
    PUSH(arena, patch->files, file);
    return true;
}

static void add_hunk_line(struct arena *arena, struct hunk *hunk, struct str line)
{
    char sign = (char)(line.len && strchr(" +-", line.ptr[0]) ? line.ptr[0] : '\0');
    struct str text = str_from(line, sign != '\0');

    if (sign != '-')
        PUSH(arena, hunk->replace,
             (struct new_line){ text, sign == '+' ? NOT_FOUND : hunk->search.len });
    if (sign != '+')
        PUSH(arena, hunk->search, text);
}

/* `blanks` empty lines came before `line`. They are content only if the same hunk goes on. */
static const char *read_update_line(struct arena *arena, struct patch_file *file, struct str line,
                                    size_t blanks)
{
    struct hunk *hunk = file->hunks.len ? &LAST(file->hunks) : NULL;
    bool has_body = hunk && (hunk->search.len || hunk->replace.len);
    struct str anchor;

    if (header(line, "*** Move to:", &file->move_to))
        return NULL;
    if (hunk && str_is(str_trim_end(line), "*** End of File")) {
        hunk->at_end = true;
        return NULL;
    }
    if (str_starts(line, "*** "))
        return "is not a known header";
    if (!hunk || (has_body && str_starts(line, "@@"))) {
        PUSH(arena, file->hunks, (struct hunk){ 0 });
        hunk = &LAST(file->hunks);
        has_body = false;
    }
    if (header(line, "@@", &anchor)) {
        if (anchor.len)
            PUSH(arena, hunk->anchors, anchor);
        return file->hunks.len > MAX_HUNKS ? "starts a hunk too many; send the patch in parts"
                                           : NULL;
    }
    for (; has_body && blanks; blanks--)
        add_hunk_line(arena, hunk, str(""));
    add_hunk_line(arena, hunk, line);
    return NULL;
}

/* Returns what is wrong with the line, or NULL. */
static const char *read_line(struct arena *arena, struct patch *patch, struct str line,
                             size_t blanks)
{
    struct patch_file *file = patch->files.len ? &LAST(patch->files) : NULL;

    if (start_file(arena, line, patch))
        return LAST(patch->files).path.len ? NULL : "names no file";
    if (!file || file->kind == PATCH_DELETE)
        return str_is_blank(line) ? NULL : "belongs to no added or updated file";
    if (file->kind == PATCH_UPDATE)
        return read_update_line(arena, file, line, blanks);
    if (!str_starts(line, "+"))
        return "is part of an added file, so it must start with +";
    for (; file->content.len && blanks; blanks--)
        buf_putc(&file->content, '\n');
    buf_add(&file->content, str_from(line, 1));
    buf_putc(&file->content, '\n');
    return NULL;
}

static size_t find_line(struct lines lines, size_t from, const char *text)
{
    while (from < lines.len && !str_is(str_trim_end(lines.at[from]), text))
        from++;
    return from;
}

bool patch_parse(struct arena *arena, struct str text, struct patch *patch, struct buf *error)
{
    struct lines lines = split_lines(arena, str_from(text, str_skip_space(text, 0)));
    size_t begin = find_line(lines, 0, BEGIN), end = find_line(lines, 0, END), blanks = 0;

    if ((begin < lines.len) != (end < lines.len) || end < begin ||
        (end < lines.len && find_line(lines, begin + 1, BEGIN) < lines.len)) {
        buf_puts(error, "it needs one " BEGIN " line and, after it, one " END " line.");
        return false;
    }
    for (size_t i = begin < lines.len ? begin + 1 : 0; i < end; i++) {
        const char *problem = lines.at[i].len ? read_line(arena, patch, lines.at[i], blanks) : NULL;

        if (problem) {
            buf_printf(error, "its line %zu %s.", i + 1, problem);
            return false;
        }
        blanks = lines.at[i].len ? 0 : blanks + 1;
    }
    if (!patch->files.len)
        buf_puts(error, "it names no file.\nStart each with *** Add File:, *** Update File: or "
                        "*** Delete File:");
    return patch->files.len;
}

/* Moves `cursor` past the hunk's anchors. True if they single out one place. */
static bool follow_anchors(const struct document *doc, const struct hunk *hunk, size_t *cursor)
{
    bool pinned = false;

    EACH(anchor, hunk->anchors) {
        struct places places = locate_lines(doc, (struct lines){ anchor, 1 }, *cursor, 2);

        /* One that is missing is ignored; the hunk must then be unique by itself. */
        if (places.match) {
            *cursor = places.starts.at[0];
            pinned |= places.starts.len == 1;
        }
    }
    return pinned;
}

static size_t count_alike(const struct patch_file *file, const struct hunk *hunk)
{
    size_t count = 0;

    for (const struct hunk *other = hunk; other <= &LAST(file->hunks); other++) {
        bool alike = other->search.len == hunk->search.len;

        for (size_t i = 0; alike && i < hunk->search.len; i++)
            alike = str_eq(other->search.at[i], hunk->search.at[i]);
        count += alike;
    }
    return count;
}

/* The line at which the hunk applies, or NOT_FOUND with the edit's `error` set. */
static size_t place_hunk(struct edit *edit, const struct patch_file *file, const struct hunk *hunk,
                         size_t cursor)
{
    const struct document *doc = edit->doc;
    size_t number = hunk - file->hunks.at + 1, last = doc->line_count - hunk->search.len;
    bool pinned = follow_anchors(doc, hunk, &cursor);

    if ((hunk->at_end || !doc->line_count) && lines_stand_at(doc, hunk->search, last, false))
        return last;
    if (!hunk->search.len) {
        if (pinned)
            return cursor + 1;
        buf_printf(&edit->error,
                   "hunk %zu does not say where its lines go.\n"
                   "Add unchanged lines around them, or *** End of File.",
                   number);
        return NOT_FOUND;
    }

    size_t alike = count_alike(file, hunk);
    struct places places = locate_lines(doc, hunk->search, cursor, alike + 6);

    if (!places.match && !pinned)
        places = locate_lines(doc, hunk->search, 0, alike + 6);
    if (places.match && (pinned || places.starts.len <= alike))
        return places.starts.at[0];
    if (places.match) {
        buf_printf(&edit->error, "hunk %zu fits several places, at ", number);
        describe_places(&edit->error, doc, &places);
        buf_puts(&edit->error, ".\nAdd unchanged lines, or an @@ line that occurs once above it.");
    } else {
        buf_printf(&edit->error, "hunk %zu does not match the file.\n", number);
        describe_closest(&edit->error, doc, hunk->search);
    }
    return NOT_FOUND;
}

bool edit_add_hunks(struct edit *edit, const struct patch_file *file)
{
    size_t cursor = 0;

    EACH(hunk, file->hunks) {
        if (!hunk->search.len && !hunk->replace.len)
            continue;

        if (hunk->search.len)
            hunk->search.at[0] = doc_without_bom(edit->doc, hunk->search.at[0]);
        if (hunk->replace.len)
            hunk->replace.at[0].text = doc_without_bom(edit->doc, hunk->replace.at[0].text);

        size_t line = place_hunk(edit, file, hunk, cursor);

        if (line == NOT_FOUND)
            return false;

        struct splice splice = rewrite_lines(edit->doc, line, hunk->search, hunk->replace);

        splice.number = hunk - file->hunks.at + 1;
        PUSH(edit->doc->arena, edit->splices, splice);
        buf_printf(&edit->how, "hunk %zu: at line %zu\n", splice.number, line + 1);
        cursor = line + hunk->search.len;
    }
    return true;
}
