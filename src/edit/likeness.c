#include "edit/likeness.h"

#include "base/utf8.h"
#include "edit/letters.h"
#include "edit/markup.h"

#define LONGEST_REMARK 200
#define FEW_WORDS 5
#define SOME_WORDS 12

enum setting { NO_REMARK, IN_COMMENT, AFTER_CODE, IN_BRACKETS, BARE };

struct remark {
    enum setting setting;
    struct str text;
};

static const struct placeholder_words *const words = &spec_edits.placeholders;

bool has_phrase(struct str text, struct strings phrases)
{
    EACH(phrase, phrases) {
        struct str wanted = str(*phrase);
        bool stem = str_ends(wanted, "*");

        wanted.len -= stem;
        for (size_t at = 0, step; (step = str_find(str_from(text, at), wanted)) != NOT_FOUND;) {
            at += step + wanted.len;
            if (!splits_word(text, at - wanted.len) && (stem || !splits_word(text, at)))
                return true;
        }
    }
    return false;
}

static bool has_any_of(struct str text, const char *bytes)
{
    for (size_t i = 0; i < text.len; i++)
        if (strchr(bytes, text.ptr[i]))
            return true;
    return false;
}

static struct remark comment_after_code(struct str line)
{
    char quote = '\0';

    for (size_t at = 1; at < line.len; at++) {
        char before = line.ptr[at - 1];

        if (quote ? before == quote : strchr("\"'`", before) != NULL)
            quote = (char)(quote ? '\0' : before);
        EACH(opener, words->inline_comments)
            if (!quote && strchr(" \t{>", before) && str_starts(str_from(line, at), *opener))
                return (struct remark){ AFTER_CODE, str_from(line, at + strlen(*opener)) };
    }
    return (struct remark){ NO_REMARK };
}

/* The comment in `line`, which is trimmed and lower case. Bare words without code count as one. */
static struct remark remark_in(struct str line)
{
    EACH(opener, words->comments)
        if (str_starts(line, *opener))
            return (struct remark){ IN_COMMENT, str_from(line, strlen(*opener)) };

    bool bracketed =
        line.len > 2 && strchr("([<", line.ptr[0]) && strchr(")]>", line.ptr[line.len - 1]);
    struct str text = bracketed ? str_slice(line, 1, line.len - 1) : line;
    bool spread = text.len > 3 && str_starts(text, "...") && !strchr(" .", text.ptr[3]);

    if (has_any_of(text, "=;{}<>\"_/#") ||
        (spread && (count_words(text) < 2 || has_any_of(text, ",(?"))))
        return comment_after_code(line);
    return (struct remark){ bracketed && (line.ptr[0] != '<' || str_has(text, " ")) ? IN_BRACKETS
                                                                                    : BARE,
                            text };
}

/* `text` without the punctuation around its words, including the comment's closing mark. */
static struct str undecorated(struct str text)
{
    static const char signs[] = " \t/*#-=!%;:<>()[]{}\"'@~";

    text = str_from(text, run_of(text, signs));
    while (text.len && strchr(signs, text.ptr[text.len - 1]))
        text.len--;
    return text;
}

static enum likeness likeness_of_remark(struct remark remark)
{
    struct str text = undecorated(remark.text);
    bool leads = str_starts(text, "..."), trails = str_ends(text, "...");
    bool same = has_phrase(text, words->same) || has_phrase(text, words->here);
    bool rest = has_phrase(text, words->rest) || has_phrase(text, words->more);
    bool things = has_phrase(text, words->things);
    size_t count = count_words(text);

    if (leads)
        return same || rest || things ? PLAIN : FAINT;
    if (count > SOME_WORDS ||
        (has_phrase(text, words->unless) && !(same && rest && count <= FEW_WORDS)))
        return UNLIKE;
    if (trails && (rest ? same || things : same && things))
        return remark.setting == BARE ? CLEAR : PLAIN;
    if (remark.setting == BARE)
        return same && rest && things ? CLEAR : UNLIKE;
    if (same && rest)
        return CLEAR;
    return (same && (things || count <= FEW_WORDS)) ||
                   (rest && (things || trails) && count <= FEW_WORDS)
               ? FAINT
               : UNLIKE;
}

enum likeness likeness_of(const char *path, struct str line)
{
    if (line.len > LONGEST_REMARK)
        return UNLIKE;

    struct arena scratch = { 0 };
    struct remark remark =
        remark_in(str_replace(&scratch, utf8_lower(&scratch, line), UTF8_ELLIPSIS, "..."));
    enum likeness likeness = remark.setting ? likeness_of_remark(remark) : UNLIKE;

    if (remark.setting == AFTER_CODE)
        likeness = MIN(likeness, FAINT);
    if (remark.setting != IN_COMMENT && !count_words(remark.text) && remark.setting != AFTER_CODE &&
        path_ends_in(path, words->ellipsis_is_code))
        likeness = UNLIKE;
    arena_release(&scratch);
    return likeness;
}
