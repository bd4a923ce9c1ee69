#include "edit/overwrite.h"

#include "base/utf8.h"
#include "edit/compare.h"

/* How often one line stands in each text, and where it last does. */
struct tally {
    struct str line;
    size_t seen, present, wanted;
    size_t seen_at, wanted_at;
    size_t passed; /* how many of `present` find_dropped() has gone by */
};

/* A hash table of the seen and wanted lines. The file's other lines take no memory. */
struct tallies {
    struct tally *at;
    size_t len;
};

/* The tally of `line`, or else the free slot for it. */
static struct tally *slot_of(struct tallies tallies, struct str line)
{
    size_t i = str_hash(line, 0) % tallies.len;

    while (tallies.at[i].line.len && !str_eq(tallies.at[i].line, line))
        i = (i + 1) % tallies.len;
    return &tallies.at[i];
}

static struct tally *tally_of(struct tallies tallies, struct str line)
{
    struct tally *tally = slot_of(tallies, str_trim_end(line));

    tally->line = str_trim_end(line);
    return tally;
}

/* `line` less the number that `cat -n` or `grep -n` puts before it. Empty if it has none. */
static struct str without_number(struct str line)
{
    size_t start = str_skip_space(line, 0), end = start;

    while (end < line.len && is_digit(line.ptr[end]))
        end++;
    if (end == start || end == line.len || !strchr("\t:-", line.ptr[end]))
        return str("");
    return str_from(line, end + 1);
}

static struct tallies count_lines(struct arena *arena, struct overwrite texts)
{
    struct lines seen = split_lines(arena, texts.seen), wanted = split_lines(arena, texts.wanted);
    struct tallies tallies = { .len = 3 * (seen.len + wanted.len) + 1 };

    tallies.at = NEW_ARRAY(arena, struct tally, tallies.len);
    for (size_t i = 0; i < seen.len; i++) {
        if (!texts.exact && !str_is_blank(without_number(seen.at[i])))
            tally_of(tallies, without_number(seen.at[i]))->seen++;
        if (!str_is_blank(seen.at[i])) {
            struct tally *tally = tally_of(tallies, seen.at[i]);

            tally->seen++;
            tally->seen_at = i;
        }
    }
    for (size_t i = 0; i < wanted.len; i++) {
        if (!str_is_blank(wanted.at[i])) {
            struct tally *tally = tally_of(tallies, wanted.at[i]);

            tally->wanted++;
            tally->wanted_at = i;
        }
    }
    for (struct str rest = texts.present, line; str_split(&rest, '\n', &line);) {
        struct tally *tally = slot_of(tallies, str_trim_end(line));

        if (tally->line.len)
            tally->present++;
    }
    return tallies;
}

/* Of a repeated line, such as "}", a write may drop as many copies as a partial view showed. */
static bool is_dropped(const struct tally *tally, bool exact)
{
    if (!tally->line.len)
        return true;
    return tally->passed > tally->seen &&
           tally->wanted + (exact ? 0 : tally->seen) < tally->present;
}

static struct spans find_dropped(struct arena *arena, struct tallies tallies,
                                 struct overwrite texts)
{
    struct spans dropped = { 0 };
    size_t start = 0, end = 0; /* `start` lags over blank lines, so that they split no span */

    for (struct str rest = texts.present, line; str_split(&rest, '\n', &line);) {
        struct tally *tally = slot_of(tallies, str_trim_end(line));
        bool continues = dropped.len && LAST(dropped).end == start;

        end++;
        if (str_is_blank(line))
            continue;
        tally->passed++;
        if (is_dropped(tally, texts.exact))
            spans_add(arena, &dropped, (struct span){ continues ? start : end - 1, end });
        start = end;
    }
    return dropped;
}

/* Whether two lines that have changed places since they were seen are put back. */
static bool restores_order(struct tallies tallies, struct str present)
{
    const struct tally *above = NULL;

    for (struct str line; str_split(&present, '\n', &line);) {
        const struct tally *tally = slot_of(tallies, str_trim_end(line));

        if (tally->seen != 1 || tally->present != 1 || tally->wanted != 1)
            continue;
        if (above && above->seen_at > tally->seen_at && above->wanted_at > tally->wanted_at)
            return true;
        above = tally;
    }
    return false;
}

struct losses overwrite_losses(struct arena *arena, struct overwrite texts)
{
    texts.seen = utf8_without_bom(texts.seen);
    texts.present = utf8_without_bom(texts.present);

    struct tallies tallies = count_lines(arena, texts);
    struct losses losses = { .dropped = find_dropped(arena, tallies, texts),
                             .reverts = texts.exact && restores_order(tallies, texts.present) };

    EACH(tally, tallies) {
        bool gone = tally->seen > tally->present && (texts.exact || !tally->present);

        losses.reverts |= gone && tally->wanted > tally->present;
        losses.any_seen_gone |= gone;
        losses.any_seen_stays |= tally->seen && tally->present;
    }
    return losses;
}

static struct str words_of(struct arena *arena, struct str text)
{
    struct buf words = buf_new(arena);

    text = utf8_without_bom(text);
    for (size_t i = 0; i < text.len; i++)
        if (is_word(text.ptr[i]) || text.ptr[i] == '\n' || text.ptr[i] & 0x80)
            buf_add(&words, str_slice(text, i, i + 1));
    return buf_str(&words);
}

struct losses overwrite_lost_words(struct arena *arena, struct overwrite texts)
{
    texts.seen = words_of(arena, texts.seen);
    texts.present = words_of(arena, texts.present);
    texts.wanted = words_of(arena, texts.wanted);
    return overwrite_losses(arena, texts);
}
