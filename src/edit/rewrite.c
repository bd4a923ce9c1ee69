#include "edit/rewrite.h"

/* How the model's indentation relates to the file's. */
struct shift {
    bool even;      /* one shift explains every matched line */
    bool identical; /* there is no shift at all */
    bool tabs;      /* the file indents these lines with tabs */
    long columns, tab_width;
};

static struct str indent_of(struct str line)
{
    size_t len = 0;

    while (len < line.len && (line.ptr[len] == ' ' || line.ptr[len] == '\t'))
        len++;
    return str_slice(line, 0, len);
}

static long width_of(struct str indent, long tab_width)
{
    long width = 0;

    for (size_t i = 0; i < indent.len; i++)
        width += indent.ptr[i] == '\t' ? tab_width - width % tab_width : 1;
    return width;
}

static struct shift shift_with(const struct document *doc, struct lines search, size_t line,
                               long tab_width)
{
    struct shift shift = { .even = true, .identical = true, .tab_width = tab_width };
    bool first = true;

    for (size_t i = 0; i < search.len; i++) {
        struct str present = indent_of(doc_line(doc, line + i)), written = indent_of(search.at[i]);
        long columns = width_of(present, tab_width) - width_of(written, tab_width);

        if (str_is_blank(search.at[i]))
            continue;
        shift.even &= first || columns == shift.columns;
        shift.identical &= str_eq(present, written);
        shift.tabs |= str_starts(present.len ? present : written, "\t");
        shift.columns = columns;
        first = false;
    }
    return shift;
}

/* A tab width under which nothing moved at all explains the difference best. */
static struct shift find_shift(const struct document *doc, struct lines search, size_t line)
{
    static const long tab_widths[] = { 4, 2, 8, 3 };
    struct shift best = { 0 };

    for (size_t i = 0; i < COUNT(tab_widths); i++) {
        struct shift shift = shift_with(doc, search, line, tab_widths[i]);

        if (shift.even && (!best.even || (best.columns && !shift.columns)))
            best = shift;
    }
    return best;
}

bool shifts_evenly(const struct document *doc, struct lines search, size_t line)
{
    return find_shift(doc, search, line).even;
}

struct new_lines pair_lines(struct arena *arena, struct lines search, struct lines replace)
{
    struct new_lines lines = { NEW_ARRAY(arena, struct new_line, replace.len), replace.len };
    size_t shorter = MIN(search.len, replace.len), head = 0;

    for (size_t i = 0; i < replace.len; i++)
        lines.at[i] = (struct new_line){ replace.at[i], NOT_FOUND };
    for (; head < shorter && str_eq(search.at[head], replace.at[head]); head++)
        lines.at[head].keeps = head;
    for (size_t tail = 1; head + tail <= shorter &&
                          str_eq(search.at[search.len - tail], replace.at[replace.len - tail]);
         tail++)
        lines.at[replace.len - tail].keeps = search.len - tail;
    return lines;
}

/* The model may have miscopied the search and still indented the replacement as the file does. */
static bool already_indented(const struct document *doc, size_t line, struct lines search,
                             struct new_lines replace)
{
    size_t i = 0, j = 0;

    while (i < search.len && str_is_blank(search.at[i]))
        i++;
    while (j < replace.len && str_is_blank(replace.at[j].text))
        j++;
    if (i == search.len || j == replace.len)
        return true;

    struct str present = indent_of(doc_line(doc, line + i));

    return !str_eq(present, indent_of(search.at[i])) &&
           str_eq(present, indent_of(replace.at[j].text));
}

static void add_shifted(struct buf *out, struct str text, struct shift shift)
{
    struct str indent = indent_of(text);
    long width = MAX(width_of(indent, shift.tab_width) + shift.columns, 0);

    for (; shift.tabs && width >= shift.tab_width; width -= shift.tab_width)
        buf_putc(out, '\t');
    buf_printf(out, "%*s", (int)width, "");
    buf_add(out, str_from(text, indent.len));
}

/* Without an even shift, a line is indented like a searched line that the model indented alike. */
static void add_like_its_peer(struct buf *out, struct str text, const struct document *doc,
                              size_t line, struct lines search)
{
    enum { MOST_PEERS = 256 };
    struct str indent = indent_of(text);

    for (size_t i = 0; i < MIN(search.len, MOST_PEERS); i++) {
        if (!str_is_blank(search.at[i]) && str_eq(indent_of(search.at[i]), indent)) {
            buf_add(out, indent_of(doc_line(doc, line + i)));
            text = str_from(text, indent.len);
            break;
        }
    }
    buf_add(out, text);
}

struct splice rewrite_lines(const struct document *doc, size_t line, struct lines search,
                            struct new_lines replace)
{
    struct shift shift = find_shift(doc, search, line);
    bool as_written = shift.identical || already_indented(doc, line, search, replace);
    size_t end = line + search.len, near = line;
    bool unfinished = end && end == doc->line_count && !doc_ending(doc, end - 1).len;
    struct buf out = buf_new(doc->arena);

    if (unfinished && !search.len && replace.len)
        buf_puts(&out, doc_ending_near(doc, line));
    EACH(new_line, replace) {
        if (new_line->keeps != NOT_FOUND) {
            near = line + new_line->keeps;
            buf_add(&out, doc_line(doc, near));
        } else if (as_written || str_is_blank(new_line->text)) {
            buf_add(&out, new_line->text);
        } else if (shift.even) {
            add_shifted(&out, new_line->text, shift);
        } else {
            add_like_its_peer(&out, new_line->text, doc, line, search);
        }
        if (!unfinished || new_line != &LAST(replace))
            buf_puts(&out, doc_ending_near(doc, near));
        near += near + 1 < end; /* so that line for line, each ending stays what it was */
    }
    return (struct splice){ doc->lines[line].start, doc->lines[end].start, buf_str(&out) };
}
