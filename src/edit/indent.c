#include "edit/indent.h"

/* Bounds the search for a line with some indentation. */
#define MOST_LINES_COMPARED 256

/* How the model's indentation relates to the file's. */
struct shift {
    long columns, tab_width;
    size_t fits;
    size_t mismatches; /* lines that are off by another amount */
    size_t mismatch;   /* the last of them */
    bool identical;    /* the other lines are not off at all */
    bool tabs;         /* the file indents these lines with tabs */
};

struct site {
    const struct document *doc;
    struct lines search;
    size_t line;
};

static struct str indent_of(struct str line)
{
    size_t len = 0;

    while (len < line.len && (line.ptr[len] == ' ' || line.ptr[len] == '\t'))
        len++;
    return str_slice(line, 0, len);
}

static struct str file_indent(const struct site *site, size_t index)
{
    return indent_of(doc_line(site->doc, site->line + index));
}

static long width_of(struct str indent, long tab_width)
{
    long width = 0;

    for (size_t i = 0; i < indent.len; i++)
        width += indent.ptr[i] == '\t' ? tab_width - width % tab_width : 1;
    return width;
}

static long columns_off(const struct site *site, size_t index, long tab_width)
{
    return width_of(file_indent(site, index), tab_width) -
           width_of(indent_of(site->search.at[index]), tab_width);
}

static size_t skip_blank(struct lines lines, size_t index)
{
    while (index < lines.len && str_is_blank(lines.at[index]))
        index++;
    return index;
}

static struct shift try_shift(const struct site *site, long columns, long tab_width)
{
    struct shift shift = { columns, tab_width, .identical = true };

    for (size_t i = 0; (i = skip_blank(site->search, i)) < site->search.len; i++) {
        struct str present = file_indent(site, i), written = indent_of(site->search.at[i]);

        shift.tabs |= str_starts(present.len ? present : written, "\t");
        if (columns_off(site, i, tab_width) == columns) {
            shift.identical &= str_eq(present, written);
            shift.fits++;
        } else {
            shift.mismatches++;
            shift.mismatch = i;
        }
    }
    return shift;
}

/*
 * Finds the shift of indentation that fits most lines. Only the shifts of the first two lines are
 * tried, since one that fits all lines but one is among them. A tie goes to no shift.
 */
static struct shift find_shift(const struct site *site)
{
    static const long tab_widths[] = { 4, 2, 8, 3 };
    struct shift best = try_shift(site, 0, tab_widths[0]);
    size_t first = skip_blank(site->search, 0);
    size_t samples[] = { first, skip_blank(site->search, first + 1) };

    for (size_t w = 0; w < COUNT(tab_widths) && (best.mismatches || best.columns); w++) {
        for (size_t s = 0; s < COUNT(samples) && samples[s] < site->search.len; s++) {
            struct shift shift =
                try_shift(site, columns_off(site, samples[s], tab_widths[w]), tab_widths[w]);

            if (shift.mismatches < best.mismatches ||
                (shift.mismatches == best.mismatches && best.columns && !shift.columns))
                best = shift;
        }
    }
    return best;
}

bool shifts_evenly(const struct document *doc, struct lines search, size_t line)
{
    return !find_shift(&(struct site){ doc, search, line }).mismatches;
}

/*
 * Whether `shift` fits the search. One line may differ, if the others are unshifted or outnumber
 * it.
 */
static bool explains_lines(struct shift shift)
{
    return !shift.mismatches || (shift.mismatches == 1 && (shift.identical || shift.fits > 1));
}

bool shift_explains(const struct document *doc, struct lines search, size_t line)
{
    return explains_lines(find_shift(&(struct site){ doc, search, line }));
}

bool already_indented(const struct document *doc, struct lines search, size_t line,
                      struct lines replace)
{
    size_t i = skip_blank(search, 0), j = skip_blank(replace, 0);

    if (i == search.len || j == replace.len)
        return false;

    struct str present = indent_of(doc_line(doc, line + i));

    return !str_eq(present, indent_of(search.at[i])) && str_eq(present, indent_of(replace.at[j]));
}

static struct str shifted(struct arena *arena, struct str text, struct shift shift)
{
    struct buf out = buf_new(arena);
    struct str indent = indent_of(text);
    long width = MAX(width_of(indent, shift.tab_width) + shift.columns, 0);

    for (; shift.tabs && width >= shift.tab_width; width -= shift.tab_width)
        buf_putc(&out, '\t');
    buf_printf(&out, "%*s", (int)width, "");
    buf_add(&out, str_from(text, indent.len));
    return buf_str(&out);
}

/* The first searched line, other than `except`, that the model indented like `text`. */
static size_t indented_alike(const struct site *site, struct str text, size_t except)
{
    for (size_t i = 0; i < MIN(site->search.len, MOST_LINES_COMPARED); i++)
        if (i != except && !str_is_blank(site->search.at[i]) &&
            str_eq(indent_of(site->search.at[i]), indent_of(text)))
            return i;
    return NOT_FOUND;
}

static bool indented_like_peer(const struct site *site, const struct new_line *line)
{
    return line->peer != NOT_FOUND && !str_is_blank(site->search.at[line->peer]) &&
           str_eq(indent_of(site->search.at[line->peer]), indent_of(line->text));
}

/* Whether a new line next to the one for the misindented line was written to go with it. */
static bool goes_with(const struct site *site, size_t mismatch, struct str text, bool may_be_deeper)
{
    size_t own = indent_of(text).len, wanted = indent_of(site->search.at[mismatch]).len;

    return str_is_blank(text) || ((own == wanted || (may_be_deeper && own > wanted)) &&
                                  indented_alike(site, text, mismatch) == NOT_FOUND);
}

/*
 * The new lines that repeat the error of the one misindented search line: its replacement and that
 * line's neighbours.
 */
static struct span lines_of_mismatch(const struct site *site, size_t mismatch,
                                     struct new_lines replace)
{
    EACH(line, replace) {
        if (line->peer != mismatch || !indented_like_peer(site, line))
            continue;

        struct span run = { line - replace.at, line - replace.at + 1 };

        while (run.start && goes_with(site, mismatch, replace.at[run.start - 1].text, true))
            run.start--;
        while (run.end < replace.len &&
               goes_with(site, mismatch, replace.at[run.end].text, !replace.at[run.end - 1].kept))
            run.end++;
        return run;
    }
    return (struct span){ 0 };
}

/*
 * The fallback when no shift fits: indents `text` as the file indents a search line that the model
 * indented the same.
 */
static struct str indent_like_search_line(const struct site *site, struct str text)
{
    size_t model = indented_alike(site, text, NOT_FOUND);
    struct buf out = buf_new(site->doc->arena);

    if (model == NOT_FOUND)
        return text;
    buf_add(&out, file_indent(site, model));
    buf_add(&out, str_from(text, indent_of(text).len));
    return buf_str(&out);
}

void reindent(const struct document *doc, struct lines search, size_t line,
              struct new_lines replace)
{
    const struct site site = { doc, search, line };
    struct shift usual = find_shift(&site), slip = usual;
    struct span slipped = { 0 };

    if (usual.mismatches == 1) {
        slip.columns = columns_off(&site, usual.mismatch, usual.tab_width);
        slipped = lines_of_mismatch(&site, usual.mismatch, replace);
    }
    for (size_t i = 0; i < replace.len; i++) {
        struct new_line *new_line = &replace.at[i];

        if (new_line->kept || str_is_blank(new_line->text))
            continue;
        if (!explains_lines(usual))
            new_line->text = indent_like_search_line(&site, new_line->text);
        else if (i >= slipped.start && i < slipped.end)
            new_line->text = shifted(doc->arena, new_line->text, slip);
        else if (!usual.identical)
            new_line->text = shifted(doc->arena, new_line->text, usual);
    }
}
