#include "edit/suspect.h"

#include "base/json.h"
#include "base/os.h"
#include "edit/markup.h"
#include "edit/placeholder.h"
#include "parse/unwrap.h"
#include "spec/string_list.h"

struct str cut_notice_of(struct arena *arena, struct str text)
{
    struct str line = text = str_trim_end(text);

    for (size_t at = text.len; at && line.ptr == text.ptr; at--)
        if (text.ptr[at - 1] == '\n')
            line = str_trim(str_from(text, at));
    EACH(pattern, spec_pi.cut_notices)
        if (os_fnmatch(*pattern, str_dup(arena, line)))
            return line;
    return str("");
}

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

static bool is_escaped_with_backslashes(const struct new_text *text)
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
 * Whether `text` starts with a whole escaped tag: the only sign of escaping in a file type where
 * entities are usual.
 */
static bool starts_with_escaped_tag(struct str text)
{
    text = str_trim(text);
    return str_starts(text, "&lt;") && str_ends(text, "&gt;") && !is_space(text.ptr[4]);
}

/*
 * Whether `text` is XML-escaped throughout: it has no raw < or &, and has an entity where code
 * would have an operator or bracket. "R &amp; D", "don&apos;t" and entities in strings do not
 * count.
 */
static bool is_escaped_as_xml(const char *path, struct str text)
{
    bool telling = false;
    char plain;

    if (str_has(text, "<") || !str_has(text, "&") || (str_has(text, ">") && str_has(text, "&gt;")))
        return false;
    if (path_ends_in(path, spec_edits.entity_files))
        return starts_with_escaped_tag(text);
    for (size_t quoted = 0; text.len; text = str_from(text, 1)) {
        size_t len = entity_at(text, &plain);

        if (text.ptr[0] == '&' && !len)
            return false;
        quoted = quoted ? quoted - 1 : quotation_len(text, "\"'`");
        if (len && !quoted && plain != '\'')
            telling |= plain != '&' || str_starts(str_from(text, len), "&amp;");
    }
    return telling;
}

static bool is_conflict_marker(struct str line, const char *sign)
{
    size_t run = run_of(line, sign);

    return run == strlen(TAUGHT_DIVIDER) && (run == line.len || is_space(line.ptr[run]));
}

/* The state that tells whether a line like diff markup is legitimate content. */
struct markup_scan {
    const char *path;
    bool blocks_are_content, dividers_are_content;
    bool in_fence, in_block, in_conflict, in_tag;
};

/* Whether the line at `index` is markup that nothing above it accounts for. */
static bool is_stray(struct markup_scan *scan, struct lines lines, size_t index)
{
    struct str line = lines.at[index], value;
    bool was_in_block = scan->in_block, was_in_conflict = scan->in_conflict;

    scan->in_fence ^= str_starts(str_trim(line), "```");
    if (scan->in_fence)
        return false;
    if (is_start_marker(line, true) && run_of(line, "-<") >= 5) {
        scan->in_block = true;
        return !scan->blocks_are_content || !index;
    }
    if (is_end_marker(line) && run_of(line, "+>-<") >= 5) {
        scan->in_block = false;
        return !was_in_block;
    }
    if (is_conflict_marker(line, ">") || is_conflict_marker(line, "+")) {
        scan->in_conflict = false;
        return !was_in_conflict;
    }
    scan->in_conflict |= is_conflict_marker(line, "<");
    scan->in_tag |= mentions_diff_tag(line);
    if (scan->in_block || scan->in_conflict)
        return false;
    if (is_taught_divider(line))
        return !scan->dividers_are_content && !is_heading_rule(scan->path, lines, index);
    return (is_diff_tag(line, true) && !scan->in_tag) || is_line_hint(line, HINT_START, &value);
}

static struct lines stray_markup(struct arena *arena, struct markup_scan scan, struct str text)
{
    struct lines lines = split_lines(arena, text), stray = { 0 };

    for (size_t i = 0; i < lines.len; i++)
        if (is_stray(&scan, lines, i))
            PUSH(arena, stray, str_trim(lines.at[i]));
    return stray;
}

/*
 * The first stray line of diff markup in the new text. Empty if the file has such a line already,
 * since it is then content.
 */
static struct str new_markup(const struct new_text *text)
{
    const struct document *file = text->file;
    bool lenient =
        text->whole && (!file->text.len || path_ends_in(text->path, spec_edits.prose_files));
    struct markup_scan scan = { text->path, lenient, lenient };
    struct lines stray = stray_markup(file->arena, scan, text->after);

    if (!stray.len)
        return str("");

    struct lines usual = stray_markup(file->arena, (struct markup_scan){ text->path }, file->text);

    EACH(line, stray) {
        bool known = is_diff_tag(*line, true) && mentions_diff_tag(file->text);

        for (size_t i = 0; i < usual.len && !known; i++)
            known = str_eq(usual.at[i], *line) || is_start_marker(usual.at[i], true);
        if (!known)
            return *line;
    }
    return str("");
}

static void note(struct suspicions *suspicions, enum suspicion_kind kind, struct str quote)
{
    if (quote.len && !suspicions->of[kind]) {
        suspicions->of[kind] = true;
        suspicions->quotes[kind] = quote;
    }
}

void suspect_text(const struct new_text *text, struct suspicions *suspicions)
{
    const struct suspect_switches *on = &spec_edits.suspect;
    struct arena *arena = text->file->arena;
    struct str notice = cut_notice_of(arena, text->after);

    if (on->placeholder)
        note(suspicions, SUSPECT_PLACEHOLDER,
             find_placeholder(arena, text->path, text->before, text->after));
    if (on->cut_notice && notice.len && str_find(text->file->text, notice) == NOT_FOUND)
        note(suspicions, SUSPECT_CUT_NOTICE, notice);
    if (on->markup)
        note(suspicions, SUSPECT_MARKUP, new_markup(text));
    EACH(noise, spec_syntaxes.noise)
        if (on->markup && str_has(text->after, *noise) && !str_has(text->file->text, *noise))
            note(suspicions, SUSPECT_NOISE, str(*noise));
    if (on->escaped) {
        suspicions->of[SUSPECT_BACKSLASHES] |= is_escaped_with_backslashes(text);
        suspicions->of[SUSPECT_ENTITIES] |= is_escaped_as_xml(text->path, text->after) &&
                                            !is_escaped_as_xml(text->path, text->before);
    }
}
