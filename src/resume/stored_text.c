#include "resume/stored_text.h"

#include "spec/string_list.h"

static size_t find_last(struct str text, const char *needle)
{
    size_t last = NOT_FOUND;

    for (size_t at = 0, step; (step = str_find(str_from(text, at), str(needle))) != NOT_FOUND;
         at = last + 1)
        last = at + step;
    return last;
}

struct str without_notes(struct str text)
{
    EACH(note, spec_resume.notes) {
        if (str_starts(str_trim(text), note->from) && str_has(text, note->through))
            text = str_trim(
                str_from(text, str_find(text, str(note->through)) + strlen(note->through)));
        if (!str_ends(str_trim_end(text), note->through))
            continue;

        size_t start = find_last(text, note->from);

        if (start != NOT_FOUND && start && text.ptr[start - 1] == '\n')
            text = str_without_suffix(str_slice(text, 0, start - 1), "\n");
    }
    return text;
}

/* Splits `text` at its first user tag and the last end tag of that name. */
static bool find_typed(struct arena *arena, struct str text, struct str *before, struct str *typed,
                       struct str *after)
{
    size_t first = NOT_FOUND;

    EACH(tag, spec_resume.user_tags) {
        size_t start = MIN(str_find(text, str(format(arena, "<%s>", *tag))),
                           str_find(text, str(format(arena, "<%s ", *tag))));

        if (start >= first)
            continue;

        const char *end_tag = format(arena, "</%s>", *tag);
        struct str rest = str_from(text, start), start_tag;
        size_t end = str_split(&rest, '>', &start_tag) ? find_last(rest, end_tag) : NOT_FOUND;

        if (end == NOT_FOUND)
            continue;
        first = start;
        *before = str_trim(str_slice(text, 0, start));
        *typed = str_trim(str_slice(rest, 0, end));
        *after = str_trim(str_from(rest, end + strlen(end_tag)));
    }
    return first != NOT_FOUND;
}

struct stored_text stored_text_split(struct arena *arena, struct str text, bool is_answer)
{
    struct str before, typed, after;
    struct buf rest = buf_new(arena);

    text = str_trim(without_notes(text));

    bool is_clines = starts_with_any(text, spec_resume.boilerplate);
    bool keeps_start = starts_with_any(text, spec_resume.before_user_text);

    if (!find_typed(arena, text, &before, &typed, &after) ||
        (before.len && !is_clines && !keeps_start && !is_answer))
        return (struct stored_text){ str(""), is_clines ? str("") : text, .wrapped = is_clines };
    if (keeps_start)
        buf_add(&rest, before);
    if (after.len)
        buf_separate(&rest, "\n\n");
    buf_add(&rest, after);
    return (struct stored_text){ without_notes(typed), buf_str(&rest), .wrapped = true };
}

struct str without_echoes(struct arena *arena, struct str text)
{
    EACH(echo, spec_resume.echoes) {
        size_t start = str_find(text, str(echo->from)), end = find_last(text, echo->through);

        if (start < end && end != NOT_FOUND)
            text = str(format(arena, "%.*s%.*s", STR_ARG(str_trim_end(str_slice(text, 0, start))),
                              STR_ARG(str_from(text, end + strlen(echo->through)))));
    }
    return str_trim(text);
}

struct str without_line_numbers(struct arena *arena, struct str text, size_t first)
{
    struct buf plain = buf_new(arena);

    for (size_t expected = first; text.len; expected++) {
        struct str rest = text, line, label;
        long long number;

        if (!str_split(&rest, '\n', &line) || !str_split(&line, '|', &label) ||
            !str_ends(label, " ") || !str_to_int(str_trim(label), &number) ||
            (size_t)number != expected)
            break;
        buf_add(&plain, str_without_prefix(line, " "));
        if (rest.len)
            buf_putc(&plain, '\n');
        text = rest;
    }
    buf_add(&plain, text);
    return buf_str(&plain);
}

bool take_result_header(struct str *text, struct str *tool)
{
    size_t end = str_starts(*text, "[") ? str_find(*text, str(spec_resume.header_end)) : NOT_FOUND;
    size_t name_end = 1;

    if (end == NOT_FOUND)
        return false;
    while (name_end < end && is_word(text->ptr[name_end]))
        name_end++;
    *tool = str_slice(*text, 1, name_end);
    *text = str_from(*text, end + strlen(spec_resume.header_end));
    *text = str_without_prefix(str_without_prefix(*text, " "), "\n");
    return true;
}
