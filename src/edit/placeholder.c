#include "edit/placeholder.h"

#include "base/utf8.h"
#include "edit/compare.h"
#include "edit/letters.h"
#include "edit/likeness.h"
#include "edit/markup.h"
#include "spec/string_list.h"

#define MOST_CANDIDATES 256
#define FEWEST_GONE_SIBLINGS 2

static const struct placeholder_words *const words = &spec_edits.placeholders;

/* The lines of `text` to compare, less blank lines and lone brackets, which match by chance. */
static struct lines significant_lines(struct arena *arena, struct str text)
{
    struct lines lines = { 0 };

    for (struct str line; str_split(&text, '\n', &line);) {
        line = str_trim(line);
        if (run_of(line, "{}[](),;/*<>\"'` ") < line.len)
            PUSH(arena, lines, line);
    }
    return lines;
}

static size_t count_of(struct lines lines, struct str wanted)
{
    size_t count = 0;

    EACH(line, lines)
        count += str_eq(*line, wanted);
    return count;
}

static bool is_comment(struct str line)
{
    return starts_with_any(line, words->comments);
}

/* Whether no line was left out between `upper` and `lower`, which point into the same text. */
static bool are_neighbours(struct str upper, struct str lower)
{
    struct str gap = { upper.ptr + upper.len, lower.ptr - upper.ptr - upper.len };

    return !str_has(str_from(gap, str_find(gap, str("\n")) + 1), "\n");
}

struct rewrite {
    const struct new_text *text;
    struct lines old, new;
};

static bool has_shrunk(const struct rewrite *rewrite)
{
    return rewrite->old.len > rewrite->new.len + 2;
}

/* How many more lines `difference` removes than it adds, not counting the comment in question. */
static size_t lines_lost(const struct difference *difference)
{
    size_t removed = difference->old.end - difference->old.start;

    return removed - MIN(removed, difference->new.end - difference->new.start - 1);
}

/* Whether the new line at `index`, which is part of `difference`, has taken the place of others. */
static bool replaces_lines(const struct rewrite *rewrite, const struct difference *difference,
                           size_t index, enum likeness likeness)
{
    size_t removed = difference->old.end - difference->old.start;
    size_t lost = lines_lost(difference);
    bool code_removed =
        removed > 1 || (removed && !is_comment(rewrite->old.at[difference->old.start]));
    bool shrinks = has_shrunk(rewrite);
    struct str line = rewrite->new.at[index];

    /* A real comment, unlike a placeholder, stands right above the new code it describes. */
    bool heads_new_code = index + 1 < difference->new.end;
    bool is_last = index + 1 == rewrite->new.len;
    bool heads_any = !is_last && are_neighbours(line, rewrite->new.at[index + 1]);

    if (likeness == PLAIN)
        return code_removed || shrinks;
    if (likeness == CLEAR)
        return lost >= 2 || (lost && code_removed && !heads_new_code) ||
               (!heads_any && (removed > 2 || shrinks));
    if (!count_words(line))
        return lost && code_removed;
    return lost >= 2 && !(heads_new_code && heads_any);
}

/* The part of `text` before `line`, which points into it. */
static struct str text_before(struct str text, struct str line)
{
    return str_slice(text, 0, line.ptr - text.ptr);
}

static size_t indent_of(struct str text, struct str line)
{
    struct str before = text_before(text, line);

    return str_ends(before, "\n") ? 0 : str_last_field(before, '\n').len;
}

static size_t count_fences(struct str text)
{
    size_t count = 0;

    for (struct str line; str_split(&text, '\n', &line);)
        count += str_starts(str_trim(line), "```") || str_starts(str_trim(line), "~~~");
    return count;
}

/* Whether the line is in a document's code example, and only prose was removed at its place. */
static bool is_in_new_example(const struct rewrite *rewrite, const struct difference *difference,
                              size_t index)
{
    const struct new_text *text = rewrite->text;

    /* A fence on the first line may wrap the whole document. */
    if (!path_ends_in(text->path, spec_edits.prose_files) ||
        (text->whole && str_starts(text->after, "```")))
        return false;

    size_t fences = count_fences(text->above);

    if (difference->old.end > difference->old.start) {
        size_t first =
            count_fences(text_before(text->before, rewrite->old.at[difference->old.start]));
        size_t last =
            count_fences(text_before(text->before, rewrite->old.at[difference->old.end - 1]));

        if ((fences + first) % 2 || last != first)
            return false;
    }
    return (fences + count_fences(text_before(text->after, rewrite->new.at[index]))) % 2;
}

/* The name that a line such as "total() {" or "const size = 1" defines; empty if there is none. */
static struct str defined_name(struct str line)
{
    size_t end = 0, start;

    while (end < line.len && !strchr("(:=", line.ptr[end]))
        end++;
    line = str_trim_end(str_slice(line, 0, end < line.len ? end : 0));
    for (start = line.len; start && is_word(line.ptr[start - 1]);)
        start--;
    return str_from(line, start);
}

/* How many removed lines at the depth `indent` define a name that the new text lacks. */
static size_t count_gone_siblings(const struct rewrite *rewrite,
                                  const struct difference *difference, size_t indent)
{
    size_t count = 0;

    for (size_t i = difference->old.start; i < difference->old.end; i++) {
        const char *name = str_dup(rewrite->text->file->arena, defined_name(rewrite->old.at[i]));

        if (count < FEWEST_GONE_SIBLINGS && *name &&
            indent_of(rewrite->text->before, rewrite->old.at[i]) == indent)
            count += !has_phrase(rewrite->text->after, (struct strings){ &name, 1 });
    }
    return count;
}

/*
 * Whether the comment leaves new code open-ended, as "// Add other cases here..." does. It must not
 * speak of old text, and the code must not have shrunk. If it invites additions, the old members
 * beside it must still be there. If not, it must continue new lines that are nested deeper than any
 * removed one, which it then cannot stand for.
 */
static bool is_open_end(const struct rewrite *rewrite, const struct difference *difference,
                        size_t index)
{
    const struct new_text *text = rewrite->text;
    struct arena *arena = text->file->arena;
    struct str comment = without_lookalikes(arena, utf8_lower(arena, rewrite->new.at[index]));
    size_t indent = indent_of(text->after, rewrite->new.at[index]);

    if (has_phrase(comment, words->same) || has_phrase(comment, words->rest) ||
        lines_lost(difference) || has_shrunk(rewrite))
        return false;

    /* "other methods (add, remove)" lists names in its brackets. */
    comment.len = MIN(comment.len, str_find(comment, str("(")));
    if (has_phrase(comment, words->invitations))
        return count_gone_siblings(rewrite, difference, indent) < FEWEST_GONE_SIBLINGS;
    for (size_t i = difference->old.start; i < difference->old.end; i++)
        if (indent_of(text->before, rewrite->old.at[i]) >= indent)
            return false;
    if (index == difference->new.start || !has_phrase(comment, words->more))
        return false;
    return indent_of(text->after, rewrite->new.at[index - 1]) >= indent;
}

/*
 * Whether the line at `index` spreads a value, as "...parcel," does. The name must be in use
 * elsewhere, since "...existingRoutes" may be a placeholder itself.
 */
static bool is_spread(const struct rewrite *rewrite, size_t index)
{
    const struct new_text *text = rewrite->text;
    struct str line = rewrite->new.at[index];

    EACH(spread, words->spreads) {
        struct str sign = str(*spread);
        size_t at = str_find(line, sign);

        if (at == NOT_FOUND || (at && !strchr(" ([{", line.ptr[at - 1])))
            continue;

        struct str rest = str_from(line, at + sign.len), name = str_first_word(rest);
        const char *phrase = str_dup(text->file->arena, name);
        struct strings names = { &phrase, 1 };

        if (name.len && !str_first_word(str_trim(str_from(rest, name.len))).len)
            return has_phrase(text->file->text, names) ||
                   has_phrase(text_before(text->after, line), names);
    }
    return false;
}

/* Whether the comment is beside or right above a new spread, which keeps the old members. */
static bool describes_spread(const struct rewrite *rewrite, const struct difference *difference,
                             size_t index)
{
    if (is_comment(rewrite->new.at[index]))
        index++;
    return index < difference->new.end && !is_comment(rewrite->new.at[index]) &&
           is_spread(rewrite, index);
}

struct str find_placeholder(const struct new_text *text)
{
    struct arena *arena = text->file->arena;
    struct rewrite rewrite = { text, significant_lines(arena, text->before),
                               significant_lines(arena, text->after) };
    struct differences differences = { 0 };
    size_t candidates = 0;

    if (rewrite.old.len && rewrite.new.len)
        differences = compare_lines(arena, rewrite.old, rewrite.new);
    EACH(difference, differences) {
        for (size_t i = difference->new.start; i < difference->new.end; i++) {
            struct str line = rewrite.new.at[i];
            enum likeness likeness = likeness_of(text->path, line);

            if (likeness && replaces_lines(&rewrite, difference, i, likeness) &&
                ++candidates <= MOST_CANDIDATES &&
                count_of(rewrite.new, line) > count_of(rewrite.old, line) &&
                !is_in_new_example(&rewrite, difference, i) &&
                !is_open_end(&rewrite, difference, i) &&
                (likeness == PLAIN || !describes_spread(&rewrite, difference, i)))
                return line;
        }
    }
    return str("");
}
