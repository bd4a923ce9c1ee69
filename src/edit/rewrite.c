#include "edit/rewrite.h"

#include "base/utf8.h"
#include "edit/compare.h"
#include "edit/indent.h"
#include "edit/letters.h"
#include "edit/match.h"

/* Between two kept lines, the new lines take the places of the old ones in order. */
static void pair_changed_lines(struct new_lines lines, size_t search_len)
{
    for (size_t start = 0, old = 0, end; start < lines.len; start = end + 1) {
        for (end = start; end < lines.len && !lines.at[end].kept;)
            end++;

        size_t old_end = end < lines.len ? lines.at[end].peer : search_len;

        for (size_t i = start; i < end; i++)
            lines.at[i].peer = old < old_end ? old++ : NOT_FOUND;
        old = old_end + 1;
    }
}

static struct new_lines mark_kept_lines(struct arena *arena, struct lines search,
                                        struct lines replace)
{
    struct differences differences = compare_lines(arena, search, replace);
    struct new_lines lines = { 0 };
    size_t old = 0;

    PUSH(arena, differences,
         (struct difference){ { search.len, search.len }, { replace.len, replace.len } });
    EACH(difference, differences) {
        while (lines.len < difference->new.start)
            PUSH(arena, lines, (struct new_line){ replace.at[lines.len], old++, .kept = true });
        while (lines.len < difference->new.end)
            PUSH(arena, lines, (struct new_line){ replace.at[lines.len], NOT_FOUND });
        old = difference->old.end;
    }
    return lines;
}

static bool looks_blank(struct arena *arena, struct str line)
{
    return str_is_blank(without_lookalikes(arena, line));
}

static bool is_blank_line(const struct document *doc, size_t line)
{
    return line < doc->line_count && looks_blank(doc->arena, doc_line(doc, line));
}

/* A search and its replacement, and the file's line at which the search starts. */
struct placed {
    struct lines search;
    struct new_lines replace;
    size_t line;
};

/* Gives `fitted` the file's blank lines, and returns where each searched line went, if anywhere. */
static const size_t *fit_search(const struct document *doc, struct lines search,
                                struct placed *fitted)
{
    size_t *places = NEW_ARRAY(doc->arena, size_t, search.len);

    for (size_t i = 0; i < search.len && looks_blank(doc->arena, search.at[i]); i++)
        fitted->line -= fitted->line && is_blank_line(doc, fitted->line - 1);
    for (size_t i = 0; i < search.len; i++) {
        bool blank = looks_blank(doc->arena, search.at[i]);

        while (!blank && is_blank_line(doc, fitted->line + fitted->search.len))
            PUSH(doc->arena, fitted->search, str(""));
        places[i] = NOT_FOUND;
        if (!blank || is_blank_line(doc, fitted->line + fitted->search.len)) {
            places[i] = fitted->search.len;
            PUSH(doc->arena, fitted->search, search.at[i]);
        }
    }
    return places;
}

/* The blank lines that only the file has just above the searched line `index`. */
static struct span blanks_above(const size_t *places, size_t index)
{
    size_t above = index;

    while (above && places[above - 1] == NOT_FOUND)
        above--;
    return (struct span){ above ? places[above - 1] + 1 : places[index], places[index] };
}

/* Rewrites the change to have the file's blank lines, which then stay unchanged. */
static struct placed fit_blank_lines(const struct document *doc, struct placed written)
{
    struct placed fitted = { .line = written.line };
    const size_t *places = fit_search(doc, written.search, &fitted);

    EACH(line, written.replace) {
        size_t peer = line->peer == NOT_FOUND ? NOT_FOUND : places[line->peer];
        bool spaced = fitted.replace.len && str_is_blank(LAST(fitted.replace).text) &&
                      !LAST(fitted.replace).kept;
        struct span blanks = { 0 };

        if (peer != NOT_FOUND && !spaced && !str_is_blank(line->text))
            blanks = blanks_above(places, line->peer);
        for (size_t i = blanks.start; i < blanks.end; i++)
            PUSH(doc->arena, fitted.replace, (struct new_line){ str(""), i, .kept = true });
        if (peer != NOT_FOUND || !line->kept)
            PUSH(doc->arena, fitted.replace, (struct new_line){ line->text, peer, line->kept });
    }
    return fitted;
}

/*
 * Between the first and the last changed line, lines can be equal by chance: blank
 * ones, and any once the model has flattened the indentation. Those count as new.
 */
static void unpair_chance_lines(const struct document *doc, struct placed placed)
{
    bool flattened = !shift_explains(doc, placed.search, placed.line);
    size_t first = 0, end = placed.replace.len;
    struct new_line *lines = placed.replace.at;

    while (first < end && lines[first].kept && lines[first].peer == first)
        first++;
    while (end > first && lines[end - 1].kept &&
           placed.search.len - lines[end - 1].peer == placed.replace.len - (end - 1))
        end--;
    for (size_t i = first; i < end; i++)
        if (lines[i].kept && (flattened || str_is_blank(lines[i].text)))
            lines[i].kept = str_eq(lines[i].text, doc_line(doc, placed.line + lines[i].peer));
}

static bool blank_lines_agree(const struct document *doc, struct lines search, struct span span)
{
    if (span.end - span.start != search.len)
        return false;
    for (size_t i = 0; i < search.len; i++)
        if (str_is_blank(search.at[i]) != str_is_blank(doc_line(doc, span.start + i)))
            return false;
    return true;
}

static struct splice splice_lines(const struct document *doc, const struct change *change,
                                  struct placed placed)
{
    size_t end = placed.line + placed.search.len, near = placed.line;
    bool last = end == doc->line_count, open_end = last && end && !doc_ending(doc, end - 1).len;
    bool leave_open = last && (change->new_unfinished || (open_end && !change->old_unfinished));
    struct buf out = buf_new(doc->arena);

    if (open_end && !placed.search.len && placed.replace.len)
        buf_puts(&out, doc_ending_near(doc, near));
    EACH(line, placed.replace) {
        if (line->peer != NOT_FOUND)
            near = placed.line + line->peer;
        buf_add(&out, line->kept ? doc_line(doc, near) : line->text);
        if (!leave_open || line != &LAST(placed.replace))
            buf_puts(&out, doc_ending_near(doc, near));
    }
    return (struct splice){ doc->lines[placed.line].start, doc->lines[end].start, buf_str(&out) };
}

struct splice rewrite_lines(const struct document *doc, const struct change *change,
                            struct span span)
{
    struct placed placed = { change->search, { 0 }, span.start };
    bool same_blanks = blank_lines_agree(doc, change->search, span);
    bool indented =
        same_blanks && already_indented(doc, placed.search, span.start, change->replace);

    if (indented)
        placed.search = split_lines(doc->arena, doc_lines(doc, span));
    if (change->form != FORM_HUNK)
        placed.replace = mark_kept_lines(doc->arena, placed.search, change->replace);
    EACH(line, change->marked)
        PUSH(doc->arena, placed.replace, *line);
    pair_changed_lines(placed.replace, placed.search.len);
    if (!same_blanks)
        placed = fit_blank_lines(doc, placed);
    else if (change->form != FORM_HUNK && !lines_stand_at(doc, placed.search, span.start, true))
        unpair_chance_lines(doc, placed);
    reindent(doc, placed.search, placed.line, placed.replace);
    return splice_lines(doc, change, placed);
}

struct splice rewrite_part(const struct document *doc, const struct change *change,
                           struct span span)
{
    struct arena *arena = doc->arena;
    struct lines own = split_pieces(arena, str_slice(doc->text, span.start, span.end));
    struct new_lines pieces =
        mark_kept_lines(arena, split_pieces(arena, change_old_text(arena, change)),
                        split_pieces(arena, change_new_text(arena, change)));
    size_t first = doc_line_of(doc, span.start), near = 0;
    struct buf out = buf_new(arena);

    pair_changed_lines(pieces, own.len);
    EACH(piece, pieces) {
        if (piece->peer != NOT_FOUND)
            near = piece->peer;
        buf_add(&out, piece->kept ? own.at[near] : piece->text);
        if (piece != &LAST(pieces))
            buf_puts(&out, doc_ending_near(doc, first + near));
    }
    return (struct splice){ span.start, span.end, buf_str(&out) };
}

struct str rewrite_whole(const struct document *old, struct str content, unsigned *leniencies)
{
    struct str text = utf8_without_bom(content);
    bool bom = old->bom.len && text.len && text.len == content.len;
    bool crlf = doc_is_crlf(old) && with_crlf(old->arena, text).len > text.len;
    struct buf out = buf_new(old->arena);

    buf_add(&out, bom ? old->bom : str_slice(content, 0, content.len - text.len));
    buf_add(&out, crlf ? with_crlf(old->arena, text) : text);

    /* If restoring the BOM and CRLF leaves the file unchanged, the write means to remove them. */
    if (str_eq(utf8_without_bom(buf_str(&out)), old->text))
        return content;
    *leniencies |= (bom ? EDIT_LENIENT_BOM : 0) | (crlf ? EDIT_LENIENT_CRLF : 0);
    return buf_str(&out);
}
