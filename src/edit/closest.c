#include "edit/closest.h"

#define MOST_LINES_SHOWN 24
#define LINES_AROUND 2

/* The start at which most of the distinctive lines of `search` agree with the file. */
static size_t closest_by_lines(const struct document *doc, struct lines search, size_t from)
{
    enum { MOST_VOTES_BY_A_LINE = 64 };
    uint32_t *votes = NEW_ARRAY(doc->arena, uint32_t, doc->line_count);
    size_t best = NOT_FOUND;

    for (size_t i = 0; i < search.len; i++) {
        uint32_t hash = line_hash(search.at[i]);
        uint32_t next = doc->buckets[hash & doc->bucket_mask].first;

        for (size_t n = 0; next && n < MOST_VOTES_BY_A_LINE;
             n++, next = doc->lines[next - 1].next) {
            size_t start = next - 1 - MIN(i, next - 1);

            if (doc->lines[next - 1].hash != hash || next <= from || str_trim(search.at[i]).len < 3)
                continue;
            votes[start] += (uint32_t)str_trim(search.at[i]).len;
            if (best == NOT_FOUND || votes[start] > votes[best])
                best = start;
        }
    }
    return best;
}

static size_t pair_at(struct str text, size_t at)
{
    return (size_t)(text.ptr[at] & 0x7f) << 7 | (text.ptr[at + 1] & 0x7f);
}

/* The start that puts the longest line of `search` on the line sharing most byte pairs with it. */
static size_t closest_by_letters(const struct document *doc, struct lines search, size_t from)
{
    bool *wanted = NEW_ARRAY(doc->arena, bool, (size_t)1 << 14);
    size_t longest = 0, best = from, best_score = 0;

    for (size_t i = 0; i < search.len; i++)
        if (str_trim(search.at[i]).len > str_trim(search.at[longest]).len)
            longest = i;

    struct str model = search.len ? str_trim(search.at[longest]) : str("");

    for (size_t i = 0; i + 1 < model.len; i++)
        wanted[pair_at(model, i)] = true;
    for (size_t line = from; line < doc->line_count; line++) {
        struct str text = str_trim(doc_line(doc, line));
        size_t shared = 0;

        for (size_t i = 0; i + 1 < text.len; i++)
            shared += wanted[pair_at(text, i)];

        size_t score = MIN(shared, model.len) * 1000 / (text.len + model.len + 1);

        if (score > best_score) {
            best_score = score;
            best = line;
        }
    }
    return best - MIN(best, longest);
}

struct span closest_lines(const struct document *doc, struct lines search, size_t from)
{
    size_t start = closest_by_lines(doc, search, from), left = search.len;

    if (start == NOT_FOUND)
        start = closest_by_letters(doc, search, from);

    /* A long block is shown from where it first differs. */
    for (; left + LINES_AROUND + LINES_AROUND > MOST_LINES_SHOWN; left--, start++)
        if (start + 1 >= doc->line_count ||
            doc->lines[start].hash != line_hash(search.at[search.len - left]))
            break;

    size_t first = start - MIN(start, LINES_AROUND);
    size_t end = MIN(start + left + LINES_AROUND, first + MOST_LINES_SHOWN);

    return (struct span){ first, MIN(end, doc->line_count) };
}
