#include "edit/suspect.h"

#include "base/os.h"
#include "edit/escapes.h"
#include "edit/markup.h"
#include "edit/placeholder.h"
#include "spec/string_list.h"

struct str cut_notice_of(struct arena *arena, struct str text)
{
    struct str line = str_trim(str_last_field(str_trim_end(text), '\n'));

    EACH(pattern, spec_pi.cut_notices)
        if (os_fnmatch(*pattern, str_dup(arena, line)))
            return line;
    return str("");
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
        note(suspicions, SUSPECT_PLACEHOLDER, find_placeholder(text));
    if (on->cut_notice && notice.len && str_find(text->file->text, notice) == NOT_FOUND)
        note(suspicions, SUSPECT_CUT_NOTICE, notice);
    if (on->markup)
        note(suspicions, SUSPECT_MARKUP, new_markup(text));
    EACH(noise, spec_syntaxes.noise)
        if (on->markup && str_has(text->after, *noise) && !str_has(text->file->text, *noise))
            note(suspicions, SUSPECT_NOISE, str(*noise));
    if (on->escaped) {
        suspicions->of[SUSPECT_BACKSLASHES] |= is_escaped_with_backslashes(text);
        note(suspicions, SUSPECT_ENTITIES, find_escaped_line(text));
    }
}
