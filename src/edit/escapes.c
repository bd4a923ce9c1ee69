#include "edit/escapes.h"

#include "base/json.h"
#include "edit/markup.h"
#include "parse/unwrap.h"
#include "spec/string_list.h"

/* If `text` starts with one of the `quotes` and closes it on the same line, the length of that. */
static size_t quotation_len(struct str text, const char *quotes)
{
    enum { LONGEST_QUOTATION = 2000 };

    if (!strchr(quotes, text.ptr[0]))
        return 0;
    for (size_t at = 1; at < MIN(text.len, LONGEST_QUOTATION) && text.ptr[at] != '\n'; at++) {
        if (text.ptr[at] == text.ptr[0])
            return at + 1;
        at += text.ptr[at] == '\\';
    }
    return 0;
}

struct breaks {
    size_t count;
    bool laid_out; /* one ends the text, or starts an empty or indented line */
};

/* Each \n that is in no string or regular expression. JSON's strings may be of any length. */
static struct breaks escaped_breaks(struct str text)
{
    struct breaks breaks = { 0 };

    for (size_t step; text.len; text = str_from(text, MIN(step, text.len))) {
        step = text.ptr[0] == '\\' ? 2 : MAX(quotation_len(text, "\"'`/"), 1);
        if (str_starts(text, "\\n")) {
            struct str next = str_from(text, 2);

            breaks.count++;
            breaks.laid_out |= !next.len || str_starts(next, "\\n") || str_starts(next, "\\t") ||
                               str_starts(next, "  ");
        }
    }
    return breaks;
}

bool is_escaped_with_backslashes(const struct new_text *text)
{
    struct str line = str_trim(text->after), before = str_trim(text->before);

    if (str_has(line, "\n") || !str_has(line, "\\n") || json_parse(text->file->arena, line))
        return false;

    struct breaks breaks = escaped_breaks(line);
    bool was_lines = str_has(before, "\n");

    if (breaks.count < 2)
        return breaks.count && text->whole && was_lines && breaks.laid_out;
    return (breaks.laid_out || (text->whole && was_lines)) &&
           (was_lines || escaped_breaks(before).count < 2);
}

/*
 * A rough reading of source code that may hold markup, as JSX does. An entity belongs in a string,
 * a comment or the text of an element; anywhere else it has taken the place of syntax.
 */
struct source_scan {
    struct str text;
    size_t at;
    bool is_code, is_markup; /* the file's type is in `code_files`, in `entity_files` */
    struct buf nesting;      /* '<' for each open element, '{' for each open brace or script */
};

static bool in_element(const struct source_scan *scan)
{
    return str_ends(buf_str(&scan->nesting), "<") || (!scan->nesting.len && scan->is_markup);
}

/* The length of `text` through the first `closer` that follows no backslash, or else all of it. */
static size_t len_through(struct str text, size_t start, const char *closer)
{
    for (size_t at = start; at < text.len; at += text.ptr[at] == '\\' ? 2 : 1)
        if (str_starts(str_from(text, at), closer))
            return at + strlen(closer);
    return text.len;
}

/* The length of the comment, string or regular expression that `text` starts with, or 0. */
static size_t literal_len(struct str text)
{
    static const struct {
        const char *opener, *closer;
    } forms[] = {
        { "//", "\n" }, { "# ", "\n" },         { "-- ", "\n" },  { "/*", "*/" },
        { "`", "`" },   { "\"\"\"", "\"\"\"" }, { "'''", "'''" },
    };

    if (str_starts(text, "\\"))
        return MIN(text.len, 2);
    for (size_t i = 0; i < COUNT(forms); i++)
        if (str_starts(text, forms[i].opener))
            return len_through(text, strlen(forms[i].opener), forms[i].closer);
    return quotation_len(text, str_starts(text, "/ ") ? "" : "\"'/");
}

/* Follows the "<" that `rest` starts with. Returns the length to skip. */
static size_t enter_tag(struct source_scan *scan, struct str rest)
{
    struct str name = str_first_word(str_from(rest, 1));
    bool is_generic = !in_element(scan) && scan->at && is_word(rest.ptr[-1]); /* List<T> */

    if (str_starts(rest, "<!--"))
        return len_through(rest, 1, "-->");
    if (is_generic || (!name.len && !str_starts(rest, "<>")))
        return 1;
    if (strings_have(spec_edits.example_tags, name))
        return len_through(rest, 1, format(scan->nesting.arena, "</%.*s", STR_ARG(name)));
    buf_putc(&scan->nesting, str_is(name, "script") ? '{' : '<');
    return 1;
}

/* Moves past one byte, or past something that may hold any entity. */
static void advance(struct source_scan *scan)
{
    struct str rest = str_from(scan->text, scan->at);
    struct buf *nesting = &scan->nesting;
    bool in_text = in_element(scan);
    size_t len = 1;

    if (str_starts(rest, "</") || (in_text && str_starts(rest, "/>"))) {
        if (nesting->len && (in_text || str_starts(rest, "</script")))
            buf_resize(nesting, nesting->len - 1);
        len = 2;
    } else if (rest.ptr[0] == '<') {
        len = enter_tag(scan, rest);
    } else if (rest.ptr[0] == '{' && !scan->is_markup) {
        buf_putc(nesting, '{');
    } else if (rest.ptr[0] == '}' && !scan->is_markup) {
        while (in_element(scan)) /* never closed, as <br> is not */
            buf_resize(nesting, nesting->len - 1);
        buf_resize(nesting, MAX(nesting->len, 1) - 1);
    } else if (!in_text) {
        len = MAX(literal_len(rest), 1);
    }
    scan->at += len;
}

/* The trimmed line of `text` that holds the offset `at`. */
static struct str line_around(struct str text, size_t at)
{
    while (at < text.len && text.ptr[at] != '\n')
        at++;
    return str_trim(str_last_field(str_slice(text, 0, at), '\n'));
}

/* Whether `text` starts with an escaped tag and ends with a tag, and none of its tags is real. */
static bool is_escaped_markup(struct str text)
{
    return str_starts(text, "&lt;") && (str_ends(text, "&gt;") || str_ends(text, ">")) &&
           !is_space(text.ptr[4]) && !str_starts(text, "&lt;&") && !str_has(text, "<");
}

/* Whether an entity stands at `scan->at`, in the place of an operator, a bracket or a quote. */
static bool is_at_escaped_syntax(const struct source_scan *scan)
{
    struct str rest = str_from(scan->text, scan->at), before = str_slice(scan->text, 0, scan->at);
    char plain;
    size_t len = entity_at(rest, &plain);

    if (!len)
        return false;
    if (in_element(scan))
        return str_has(str_from(before, str_trim_end(before).len), "\n") &&
               is_escaped_markup(line_around(scan->text, scan->at));

    /* Outside source code, "R &amp; D" and "don&apos;t" are more likely meant. */
    return scan->is_code || strchr("<>\"", plain) || str_starts(rest, "&amp;&amp;");
}

/* Whether `text` has a character that escaping it throughout would have replaced. */
static bool has_raw_signs(struct str text)
{
    char plain;

    for (size_t at = 0; at < text.len; at++)
        if (text.ptr[at] == '<' || (text.ptr[at] == '&' && !entity_at(str_from(text, at), &plain)))
            return true;
    return str_has(text, ">") && str_has(text, "&gt;");
}

/* `text` after the XML declaration, doctype and comments that it starts with. */
static struct str without_prolog(struct str text)
{
    text = str_trim(text);
    while (str_starts(text, "<?") || str_starts(text, "<!"))
        text =
            str_trim(str_from(text, len_through(text, 1, str_starts(text, "<!--") ? "-->" : ">")));
    return text;
}

/* The first escaped line of `part`, were it to stand at the place of `text`. */
static struct str escaped_line_in(const struct new_text *text, struct str part)
{
    struct buf file = buf_new(text->file->arena);
    struct source_scan scan = {
        .is_code = path_ends_in(text->path, spec_edits.code_files),
        .is_markup = path_ends_in(text->path, spec_edits.entity_files),
        .nesting = buf_new(file.arena),
    };

    if (!str_has(part, "&") || strlen(decode_entities(file.arena, part)) == part.len)
        return str("");
    if (scan.is_markup && (!scan.is_code || !text->above.len) &&
        is_escaped_markup(without_prolog(part)))
        return line_around(without_prolog(part), 0);
    if (!scan.is_code && (scan.is_markup || has_raw_signs(part)))
        return str("");
    buf_add(&file, text->above);
    buf_add(&file, part);
    buf_add(&file, text->below);
    for (scan.text = buf_str(&file); scan.at < text->above.len + part.len; advance(&scan))
        if (scan.at >= text->above.len && is_at_escaped_syntax(&scan))
            return line_around(part, scan.at - text->above.len);
    buf_release(&file);
    return str("");
}

struct str find_escaped_line(const struct new_text *text)
{
    struct str line = escaped_line_in(text, text->after);

    return line.len && !escaped_line_in(text, text->before).len ? line : str("");
}
