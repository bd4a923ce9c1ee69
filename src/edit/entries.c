#include "edit/entries.h"

#include "base/utf8.h"
#include "edit/letters.h"
#include "edit/match.h"

/* Of the unchanged text that the model gave around a change, this much stays on each side. */
#define MOST_CONTEXT 160

/* The bytes of context that start an insertion, which has no old text for pi to find. */
#define FIRST_REACH_OF_INSERTION 16

struct builder {
    const struct document *doc;
    struct str folded;
    struct splices done;
};

/*
 * pi counts occurrences after folding look-alikes and trailing blanks. It also folds
 * rarer NFKC forms; where only those collide, pi refuses the edit and nothing is harmed.
 */
static struct str fold(struct arena *arena, struct str text)
{
    struct buf plain = buf_new(arena);
    size_t len = 0;

    buf_add(&plain, without_lookalikes(arena, str_replace(arena, text, UTF8_ELLIPSIS, "...")));
    for (struct str rest = buf_str(&plain), line; str_split(&rest, '\n', &line);) {
        bool ended = rest.ptr > line.ptr + line.len;

        line = str_trim_end(line);
        memmove(plain.ptr + len, line.ptr, line.len);
        len += line.len;
        if (ended)
            plain.ptr[len++] = '\n';
    }
    return (struct str){ plain.ptr, len };
}

static bool occurs_once(const struct builder *builder, struct span span)
{
    struct arena scratch = { 0 };
    struct str part = fold(&scratch, str_slice(builder->doc->text, span.start, span.end));
    size_t first = str_is_blank(part) ? NOT_FOUND : str_find(builder->folded, part);
    bool once =
        first != NOT_FOUND && str_find(str_from(builder->folded, first + 1), part) == NOT_FOUND;

    arena_release(&scratch);
    return once;
}

static bool splits_char(struct str text, size_t at)
{
    return at && at < text.len &&
           (utf8_cut(text, at).len < at || (text.ptr[at - 1] == '\r' && text.ptr[at] == '\n'));
}

/* `splice` without the unchanged text beyond MOST_CONTEXT, cut at line ends where possible. */
static struct splice trimmed(const struct document *doc, struct splice splice)
{
    struct str old = splice_old_text(doc, &splice), new = splice.replacement;
    size_t shorter = MIN(old.len, new.len), head = 0, tail = 0;

    while (head < shorter && old.ptr[head] == new.ptr[head])
        head++;
    while (head + tail < shorter && old.ptr[old.len - tail - 1] == new.ptr[new.len - tail - 1])
        tail++;

    size_t start = head - MIN(head, MOST_CONTEXT), end = old.len - tail + MIN(tail, MOST_CONTEXT);
    const char *line_end = start ? memchr(old.ptr + start, '\n', head - start) : NULL;

    start = line_end ? (size_t)(line_end + 1 - old.ptr) : start;
    for (size_t at = end; end < old.len && at > old.len - tail; at--) {
        if (old.ptr[at - 1] == '\n') {
            end = at;
            break;
        }
    }
    while (splits_char(old, start))
        start--;
    while (splits_char(old, end))
        end++;
    return (struct splice){ splice.start + start, splice.start + end,
                            str_slice(new, start, new.len - (old.len - end)) };
}

/* The same change, with `span` as its old text. `next` is a later splice inside that, or NULL. */
static struct splice widened(const struct document *doc, struct splice splice,
                             const struct splice *next, struct span span)
{
    struct buf text = buf_new(doc->arena);

    buf_add(&text, str_slice(doc->text, span.start, splice.start));
    buf_add(&text, splice.replacement);
    if (next) {
        buf_add(&text, str_slice(doc->text, splice.end, next->start));
        buf_add(&text, next->replacement);
    }
    buf_add(&text, str_slice(doc->text, next ? next->end : splice.end, span.end));
    return (struct splice){ span.start, span.end, buf_str(&text) };
}

static struct splice joined(const struct document *doc, struct splice first, struct splice second)
{
    return widened(doc, first, &second, (struct span){ first.start, second.end });
}

/* Widens `splice` within `room` until pi would find it once. False if `room` is too small. */
static bool make_unique(const struct builder *builder, struct splice *splice, struct span room)
{
    struct str text = builder->doc->text;
    struct span span = { splice->start, splice->end };
    size_t reach = span.start < span.end ? 1 : FIRST_REACH_OF_INSERTION;

    for (; !occurs_once(builder, span); reach *= 2) {
        if (span.start == room.start && span.end == room.end)
            return false;
        span.start -= MIN(reach, span.start - room.start);
        span.end += MIN(reach, room.end - span.end);
        while (span.start > room.start && splits_char(text, span.start))
            span.start--;
        while (span.end < room.end && splits_char(text, span.end))
            span.end++;
    }
    *splice = widened(builder->doc, *splice, NULL, span);
    return true;
}

static bool build(struct builder *builder, struct splices splices)
{
    const struct document *doc = builder->doc;

    for (size_t i = 0; i < splices.len; i++) {
        bool last = i + 1 == splices.len;
        struct span room = { builder->done.len ? LAST(builder->done).end : 0,
                             last ? doc->text.len : splices.at[i + 1].start };

        if (make_unique(builder, &splices.at[i], room))
            PUSH(doc->arena, builder->done, splices.at[i]);
        else if (builder->done.len) /* joined with a unique entry, it is unique too */
            LAST(builder->done) = joined(doc, LAST(builder->done), splices.at[i]);
        else if (!last)
            splices.at[i + 1] = joined(doc, splices.at[i], splices.at[i + 1]);
        else
            return false;
    }
    return true;
}

static bool pi_keeps_endings(const struct document *doc, const struct splice *splice)
{
    struct str plain = with_lf(doc->arena, splice->replacement);
    const char *ending = doc_ending_near(doc, doc_line_of(doc, splice->start));

    return !str_has(plain, "\r") &&
           str_eq(str_replace(doc->arena, plain, "\n", ending), splice->replacement);
}

struct entries entries_for_pi(const struct document *doc, const struct splices *splices,
                              bool keep_endings)
{
    struct arena *arena = doc->arena;
    struct builder builder = { doc, fold(arena, doc->text) };
    struct splices changing = { 0 };
    struct entries entries = { 0 }, none = { 0 };
    bool mixed = str_has(doc->text, "\r") && !doc_is_crlf(doc);

    if (mixed && keep_endings && str_has(with_lf(arena, doc->text), "\r"))
        return none;
    EACH(splice, *splices)
        if (!str_eq(splice_old_text(doc, splice), splice->replacement))
            PUSH(arena, changing, trimmed(doc, *splice));
    if (!build(&builder, changing))
        return none;
    EACH(splice, builder.done) {
        if (keep_endings && !pi_keeps_endings(doc, splice))
            return none;
        PUSH(arena, entries,
             (struct entry){
                 str(str_dup(arena, with_lf(arena, splice_old_text(doc, splice)))),
                 with_lf(arena, splice->replacement),
             });
    }
    return entries;
}

static struct str as_whole_lines(struct arena *arena, struct lines lines, bool below_a_line)
{
    return str(format(arena, "%s%s%s", below_a_line ? "\n" : "", join_lines(arena, lines).ptr,
                      lines.len ? "\n" : ""));
}

struct entries entries_as_written(struct arena *arena, struct changes changes,
                                  const struct document *start)
{
    struct entries entries = { 0 };

    EACH(change, changes) {
        bool below_a_line = start && !lines_stand_at(start, change->search, 0, true);

        if (!change->search.len || change->everywhere)
            return (struct entries){ 0 };
        if (change->form == FORM_TEXT)
            PUSH(arena, entries, (struct entry){ change->old_text, change->new_text });
        else
            PUSH(arena, entries,
                 (struct entry){ as_whole_lines(arena, change->search, below_a_line),
                                 as_whole_lines(arena, change->replace, below_a_line) });
    }
    return entries;
}

/* The offset in `file` of the byte at `offset` in `plain`, which is `file` with LF endings. */
static size_t offset_in_file(const struct document *file, const struct document *plain,
                             size_t offset)
{
    size_t line = doc_line_of(plain, offset);

    if (offset == plain->text.len)
        return file->text.len;
    return file->lines[line].start + offset - plain->lines[line].start;
}

bool entries_apply(struct arena *arena, const cJSON *edits, struct str *text)
{
    const struct document *file = doc_of_text(arena, *text);
    const struct document *plain = doc_of_text(arena, with_lf(arena, *text));
    struct splices splices = { 0 };
    bool all = true;

    JSON_EACH(edit, edits) {
        struct str old_text = str(json_get_string(edit, "oldText"));
        size_t at = old_text.len ? str_find(plain->text, old_text) : NOT_FOUND;

        all &= at != NOT_FOUND;
        if (at != NOT_FOUND)
            PUSH(arena, splices,
                 (struct splice){
                     .start = offset_in_file(file, plain, at),
                     .end = offset_in_file(file, plain, at + old_text.len),
                     .replacement = str_replace(arena, str(json_get_string(edit, "newText")), "\n",
                                                doc_ending_near(file, doc_line_of(plain, at))),
                 });
    }
    if (splices_sort(&splices))
        return false;
    *text = doc_apply(file, &splices);
    return all;
}
