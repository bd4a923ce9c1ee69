#include "edit/match.h"

#include "edit/indent.h"
#include "edit/letters.h"
#include "edit/numbers.h"

/* A search, normalized in the same way as the file. */
struct query {
    enum change_form form;
    struct lines lines;
    struct str text;
    size_t from, most;
};

struct str change_old_text(struct arena *arena, const struct change *change)
{
    return change->form == FORM_TEXT ? change->old_text : join_lines(arena, change->search);
}

struct str change_new_text(struct arena *arena, const struct change *change)
{
    return change->form == FORM_TEXT ? change->new_text : join_lines(arena, change->replace);
}

size_t match_line(const struct document *doc, const struct matches *matches, size_t index)
{
    size_t start = matches->spans.at[index].start;

    return matches->part ? doc_line_of(doc, start) : start;
}

static struct str dense_text(const struct document *plain, struct normalized *normalized)
{
    struct buf text = buf_new(plain->arena);

    for (size_t line = 0; line < plain->line_count; line++) {
        if (!str_is_blank(doc_line(plain, line))) {
            buf_add(&text, doc_lines(plain, (struct span){ line, line + 1 }));
            PUSH(plain->arena, normalized->origins, line);
        }
    }
    return buf_str(&text);
}

/* The file normalized as `kind`; the previous kind's document if that changes nothing. */
static const struct normalized *normalized_as(struct matcher *matcher, enum normal_form kind)
{
    struct normalized *normalized = &matcher->forms[kind];

    if (normalized->doc)
        return normalized;
    normalized->doc = kind == NORMAL_LF ? matcher->doc : normalized_as(matcher, kind - 1)->doc;

    struct arena *arena = normalized->doc->arena;
    struct str text = kind == NORMAL_LF      ? with_lf(arena, normalized->doc->text)
                      : kind == NORMAL_PLAIN ? without_lookalikes(arena, normalized->doc->text)
                                             : dense_text(normalized->doc, normalized);

    if (text.len != normalized->doc->text.len)
        normalized->doc = doc_of_text(arena, text);
    return normalized;
}

/* Maps an offset in a normalized text to the file. Their lines match in number and characters. */
static size_t offset_in_file(const struct document *file, const struct document *seen,
                             size_t offset)
{
    size_t line = doc_line_of(seen, offset), column = offset - seen->lines[line].start, at = 0;
    struct str own = doc_line(file, line), shown = doc_line(seen, line);

    if (column > shown.len)
        return file->lines[line + 1].start;
    if (own.len == shown.len)
        return file->lines[line].start + column;
    for (size_t passed = 0; passed < column; passed += first_char_len(str_from(shown, passed)))
        at += first_char_len(str_from(own, at));
    return file->lines[line].start + at;
}

static struct matches line_matches(struct arena *arena, struct places places, size_t count)
{
    struct matches matches = { .leniencies =
                                   places.match == MATCH_LOOSE ? EDIT_LENIENT_INDENTATION : 0 };

    EACH(start, places.starts)
        PUSH(arena, matches.spans, (struct span){ *start, *start + count });
    return matches;
}

/*
 * Whether a match of part of a line wins over a loose match of whole lines. It does, unless both
 * are the same place and the loose match explains the indentation.
 */
static bool prefer_part(const struct document *doc, const struct query *query, struct places lines,
                        struct places part)
{
    if (!part.match || !lines.match || query->form == FORM_TEXT)
        return part.match;

    /* Text that starts within indentation says nothing about which of several lines is meant. */
    if (part.starts.len > 1 || (lines.starts.len > 1 && is_space(query->text.ptr[0])))
        return false;

    size_t line = doc_line_of(doc, part.starts.at[0]);

    return lines.starts.len > 1 || line != lines.starts.at[0] ||
           !shifts_evenly(doc, query->lines, line);
}

static struct matches match_through(struct matcher *matcher, enum normal_form kind,
                                    const struct query *query)
{
    /* Whole lines are compared without their endings, so most edits need no normalized copy. */
    const struct document *file = matcher->doc;
    const struct document *doc = kind == NORMAL_LF ? file : normalized_as(matcher, kind)->doc;
    struct places lines = locate_lines(doc, query->lines, query->from, query->most);

    if (query->form == FORM_HUNK ||
        (query->form == FORM_BLOCK && (lines.match == MATCH_EXACT || str_is_blank(query->text))))
        return line_matches(file->arena, lines, query->lines.len);

    doc = normalized_as(matcher, kind)->doc;

    struct places part = locate_text(doc, query->text, 0, query->most);
    struct matches matches = { .part = true };

    if (!prefer_part(doc, query, lines, part))
        return line_matches(file->arena, lines, query->lines.len);
    EACH(start, part.starts)
        PUSH(file->arena, matches.spans,
             (struct span){ offset_in_file(file, doc, *start),
                            offset_in_file(file, doc, *start + query->text.len) });
    return matches;
}

static struct matches match_densely(struct matcher *matcher, const struct query *query)
{
    const struct normalized *normalized = normalized_as(matcher, NORMAL_DENSE);
    struct arena *arena = normalized->doc->arena;
    struct matches matches = { 0 };
    struct lines search = { 0 };
    size_t from = 0;

    EACH(line, query->lines)
        if (!str_is_blank(*line))
            PUSH(arena, search, *line);
    while (from < normalized->origins.len && normalized->origins.at[from] < query->from)
        from++;
    if (search.len)
        matches = line_matches(arena, locate_lines(normalized->doc, search, from, query->most),
                               search.len);
    EACH(span, matches.spans)
        *span = (struct span){ normalized->origins.at[span->start],
                               normalized->origins.at[span->end - 1] + 1 };
    matches.leniencies |= EDIT_LENIENT_BLANK_LINES;
    return matches;
}

static struct matches match_by_numbers(const struct document *doc, struct change *change)
{
    struct matches matches = { .leniencies = EDIT_LENIENT_NUMBERS };
    size_t line = strip_line_numbers(doc, &change->search, &change->replace);

    if (line != NOT_FOUND)
        PUSH(doc->arena, matches.spans, (struct span){ line, line + change->search.len });
    return matches;
}

struct matches match_change(struct matcher *matcher, struct change *change, size_t from,
                            size_t most)
{
    struct arena *arena = matcher->doc->arena;
    struct query query = { change->form, change->search, change_old_text(arena, change), from,
                           most };
    struct matches matches = match_through(matcher, NORMAL_LF, &query);

    if (!matches.spans.len && change->form != FORM_HUNK)
        matches = match_by_numbers(matcher->doc, change);
    if (matches.spans.len)
        return matches;

    query.text = without_lookalikes(arena, query.text);
    query.lines = (struct lines){ 0 };
    EACH(line, change->search)
        PUSH(arena, query.lines, without_lookalikes(arena, *line));
    matches = match_through(matcher, NORMAL_PLAIN, &query);
    matches.leniencies |= EDIT_LENIENT_LOOKALIKES;
    return matches.spans.len || query.lines.len < 2 ? matches : match_densely(matcher, &query);
}
