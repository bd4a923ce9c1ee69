#include "edit/markup.h"

#include "edit/letters.h"
#include "spec/string_list.h"

size_t run_of(struct str line, const char *signs)
{
    size_t run = 0;

    while (run < line.len && strchr(signs, line.ptr[run]))
        run++;
    return run;
}

/* Whether `line` is a diff marker. After five or more `signs`, `word` may be in any case. */
static bool is_marker(struct str line, const char *signs, size_t fewest, const char *word)
{
    size_t run = run_of(line, signs);

    if (run < fewest)
        return false;
    line = str_trim(str_from(line, run));
    line.len -= str_ends(line, ">");
    return run >= 5 ? str_is_nocase(line, word) : str_is(line, word);
}

bool is_start_marker(struct str line, bool inside_block)
{
    return is_marker(line, "-<", inside_block ? 3 : 2, "SEARCH");
}

bool is_end_marker(struct str line)
{
    return is_marker(line, "+>", 3, "REPLACE") || is_marker(line, "-<", 5, "REPLACE");
}

size_t divider_len(struct str line)
{
    line = str_trim_end(line);
    return line.len >= 3 && run_of(line, "=") == line.len ? line.len : 0;
}

bool is_taught_divider(struct str line)
{
    return str_is(str_trim_end(line), TAUGHT_DIVIDER);
}

bool is_line_hint(struct str line, const char *label, struct str *value)
{
    line = str_trim(line);
    if (!str_starts(line, label))
        return false;
    *value = str_trim(str_from(line, strlen(label)));
    return run_of(*value, "0123456789") == value->len;
}

bool is_diff_tag(struct str line, bool closing)
{
    const char *lead = closing ? "</" : "<";

    line = str_trim(line);
    return str_starts(line, lead) && str_ends(line, ">") &&
           strings_have(spec_edits.diff_tags, str_slice(line, strlen(lead), line.len - 1));
}

static bool is_heading(const char *path, struct str line)
{
    size_t chars = 0;

    line = str_trim(line);
    if (!line.len || strchr(".,;{}", line.ptr[line.len - 1]) || strchr("#-*|>`=", line.ptr[0]))
        return false;
    if (path_ends_in(path, spec_edits.prose_files) && !str_ends(str(path), ".txt"))
        return true;

    /* Elsewhere, as in a docstring, only a capitalised title that the rule covers. */
    for (struct str rest = line; rest.len; rest = str_from(rest, first_char_len(rest)), chars++)
        if (!(rest.ptr[0] & 0x80) && !is_word(rest.ptr[0]) && rest.ptr[0] != ' ')
            return false;
    return chars <= strlen(TAUGHT_DIVIDER) && (line.ptr[0] < 'a' || line.ptr[0] > 'z');
}

bool is_heading_rule(const char *path, struct lines lines, size_t index)
{
    if (index + 2 < lines.len && is_taught_divider(lines.at[index + 2]) &&
        (!index || str_is_blank(lines.at[index - 1])) && is_heading(path, lines.at[index + 1]))
        return true;

    /* A heading is one line, so no words stand just above it. */
    return index && is_heading(path, lines.at[index - 1]) &&
           (index == 1 || !count_words(lines.at[index - 2]));
}

bool mentions_diff_tag(struct str text)
{
    for (struct str before; str_split(&text, '<', &before);)
        EACH(tag, spec_edits.diff_tags)
            if (str_starts(text, *tag) && !splits_word(text, strlen(*tag)))
                return true;
    return false;
}
