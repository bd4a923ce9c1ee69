#include "parse/announce.h"

/* A last paragraph of more bytes than this counts as a final answer, however it ends. */
#define LONGEST_ANNOUNCEMENT 400

static bool has_phrase(struct str text, struct strings phrases)
{
    EACH(phrase, phrases) {
        size_t at = str_find_nocase(text, *phrase);

        if (at != NOT_FOUND && (!at || !is_word(text.ptr[at - 1])))
            return true;
    }
    return false;
}

/* The part of `text` after the last character of `ends` that is followed by white space. */
static struct str after_last(struct str text, const char *ends)
{
    size_t start = text.len;

    while (start > 1 && !(is_space(text.ptr[start - 1]) && strchr(ends, text.ptr[start - 2])))
        start--;
    return str_from(text, start > 1 ? start : 0);
}

bool announces_step(const struct reply *reply)
{
    const struct announcements *words = &spec_prompt.announcements;
    struct str text = str("");

    EACH(item, reply->items)
        if (item->kind == ITEM_TEXT && !str_is_blank(reply_text(reply, item)))
            text = str_trim(reply_text(reply, item));

    struct str paragraph = after_last(text, "\n");

    if (reply->cut_short || paragraph.len > LONGEST_ANNOUNCEMENT || str_has(paragraph, "```"))
        return false;
    paragraph = str_replace(reply->lexer.arena, paragraph, "’", "'");
    if (has_phrase(paragraph, words->unless) || str_ends(paragraph, "?"))
        return false;
    return str_ends(paragraph, ":") || str_ends(paragraph, "：") ||
           (!str_has(paragraph, "\n") && has_phrase(after_last(paragraph, ".!"), words->leads));
}
