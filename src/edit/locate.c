#include "edit/locate.h"

#include "base/utf8.h"

#define MOST_LINES_SHOWN 24
#define LONGEST_LINE_SHOWN 300

const char *const match_names[] = {
    [MATCH_NONE] = "no match",
    [MATCH_EXACT] = "whole lines",
    [MATCH_PART] = "part of a line",
    [MATCH_LOOSE] = "whole lines, ignoring white space around them",
    [MATCH_NUMBERED] = "whole lines, less their copied numbers",
};

static bool lines_agree(struct str a, struct str b, bool exactly)
{
    return exactly ? str_eq(a, b) : str_eq(str_trim(a), str_trim(b));
}

bool lines_stand_at(const struct document *doc, struct lines search, size_t line, bool exactly)
{
    if (line > doc->line_count || search.len > doc->line_count - line)
        return false;
    EACH(wanted, search)
        if (!lines_agree(doc_line(doc, line++), *wanted, exactly))
            return false;
    return true;
}

/*
 * Knuth-Morris-Pratt over lines, so that a file of near-identical lines costs
 * one pass. It jumps from one occurrence of the rarest line to the next.
 */
struct scan {
    const struct document *doc;
    struct lines search;
    bool exactly;
    uint32_t *hashes;
    size_t *fallback;
    size_t rarest;
    uint32_t occurrence; /* of the rarest line, counted like doc_line.next */
    size_t line, matched;
};

/* How many lines of the search are matched once `line` follows the first `matched`. */
static size_t scan_step(const struct scan *scan, size_t matched, struct str line, uint32_t hash)
{
    while (hash != scan->hashes[matched] ||
           !lines_agree(line, scan->search.at[matched], scan->exactly)) {
        if (!matched)
            return 0;
        matched = scan->fallback[matched];
    }
    return matched + 1;
}

static struct scan scan_start(const struct document *doc, struct lines search, size_t from,
                              bool exactly)
{
    struct scan scan = {
        .doc = doc,
        .search = search,
        .exactly = exactly,
        .hashes = NEW_ARRAY(doc->arena, uint32_t, search.len),
        .fallback = NEW_ARRAY(doc->arena, size_t, search.len + 1),
        .line = from,
    };
    size_t fewest = SIZE_MAX;

    for (size_t i = 0; i < search.len; i++) {
        scan.hashes[i] = line_hash(search.at[i]);

        const struct doc_bucket *bucket = &doc->buckets[scan.hashes[i] & doc->bucket_mask];

        if (bucket->count < fewest) {
            fewest = bucket->count;
            scan.rarest = i;
            scan.occurrence = bucket->first;
        }
        if (i)
            scan.fallback[i + 1] = scan_step(&scan, scan.fallback[i], search.at[i], scan.hashes[i]);
    }
    return scan;
}

/* The next line at which the search stands, or NOT_FOUND. */
static size_t scan_next(struct scan *scan)
{
    const struct document *doc = scan->doc;

    while (scan->matched < scan->search.len) {
        if (!scan->matched) {
            while (scan->occurrence && scan->occurrence - 1 < scan->line + scan->rarest)
                scan->occurrence = doc->lines[scan->occurrence - 1].next;
            if (!scan->occurrence)
                return NOT_FOUND;
            scan->line = scan->occurrence - 1 - scan->rarest;
        }
        if (scan->line >= doc->line_count)
            return NOT_FOUND;
        scan->matched =
            scan_step(scan, scan->matched, doc_line(doc, scan->line), doc->lines[scan->line].hash);
        scan->line++;
    }
    scan->matched = scan->fallback[scan->search.len];
    return scan->line - scan->search.len;
}

static struct places scan_all(struct scan scan, size_t most)
{
    struct places places = { 0 };

    for (size_t line; places.starts.len < most && (line = scan_next(&scan)) != NOT_FOUND;) {
        places.match = scan.exactly ? MATCH_EXACT : MATCH_LOOSE;
        PUSH(scan.doc->arena, places.starts, line);
    }
    return places;
}

struct places locate_lines(const struct document *doc, struct lines search, size_t from,
                           size_t most)
{
    struct places exact = scan_all(scan_start(doc, search, from, true), most);

    return exact.match ? exact : scan_all(scan_start(doc, search, from, false), most);
}

static bool splits_word(struct str text, size_t at)
{
    return at && at < text.len && is_word(text.ptr[at - 1]) && is_word(text.ptr[at]);
}

/* The least shift by which `text`, which is not empty, agrees with itself. */
static size_t period_of(struct arena *arena, struct str text)
{
    uint32_t *borders = arena_resize(arena, NULL, text.len * sizeof(*borders));
    uint32_t border = borders[0] = 0;

    for (size_t i = 1; i < text.len; i++) {
        while (border && text.ptr[i] != text.ptr[border])
            border = borders[border - 1];
        border += text.ptr[i] == text.ptr[border];
        borders[i] = border;
    }
    arena_resize(arena, borders, 0);
    return text.len - border;
}

/* The match after the one at `at`. Matches that overlap are not compared whole again. */
static size_t next_match(const struct document *doc, struct str text, size_t period, size_t at)
{
    struct str after = str_from(doc->text, at + text.len);

    if (after.len >= period && !memcmp(after.ptr, text.ptr + text.len - period, period))
        return at + period;
    return sieve_find(doc->sieve, text, at + period + 1);
}

struct places locate_text(const struct document *doc, struct str text, bool whole_words,
                          size_t most)
{
    struct places places = { 0 };
    size_t period = period_of(doc->arena, text);

    for (size_t at = sieve_find(doc->sieve, text, 0); at != NOT_FOUND && places.starts.len < most;
         at = next_match(doc, text, period, at)) {
        if (!whole_words ||
            !(splits_word(doc->text, at) || splits_word(doc->text, at + text.len))) {
            places.match = MATCH_PART;
            PUSH(doc->arena, places.starts, at);
        }
    }
    return places;
}

void describe_places(struct buf *out, const struct document *doc, const struct places *places)
{
    size_t shown = MIN(places->starts.len, 5);

    buf_puts(out, "lines");
    for (size_t i = 0; i < shown; i++) {
        size_t start = places->starts.at[i];

        buf_printf(out, "%s %zu", i ? "," : "",
                   (places->match == MATCH_PART ? doc_line_of(doc, start) : start) + 1);
    }
    if (places->starts.len > shown)
        buf_puts(out, " and more");
}

/* The start at which most of the distinctive lines of `search` agree with the file. */
static size_t closest_by_lines(const struct document *doc, struct lines search)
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

            if (doc->lines[next - 1].hash != hash || str_trim(search.at[i]).len < 3)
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

/*
 * The start that puts the longest line of `search` on the line
 * that shares most byte pairs with it.
 */
static size_t closest_by_letters(const struct document *doc, struct lines search)
{
    bool *wanted = NEW_ARRAY(doc->arena, bool, (size_t)1 << 14);
    size_t longest = 0, best = 0, best_score = 0;

    for (size_t i = 0; i < search.len; i++)
        if (str_trim(search.at[i]).len > str_trim(search.at[longest]).len)
            longest = i;

    struct str model = search.len ? str_trim(search.at[longest]) : str("");

    for (size_t i = 0; i + 1 < model.len; i++)
        wanted[pair_at(model, i)] = true;
    for (size_t line = 0; line < doc->line_count; line++) {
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

void describe_closest(struct buf *out, const struct document *doc, struct lines search)
{
    if (!doc->line_count) {
        buf_puts(out, "The file is empty.");
        return;
    }

    size_t start = closest_by_lines(doc, search), agreeing = 0;

    if (start == NOT_FOUND)
        start = closest_by_letters(doc, search);

    /* A long block is shown from where it first differs. */
    while (search.len - agreeing > MOST_LINES_SHOWN - 4 && start + 1 < doc->line_count &&
           doc->lines[start].hash == line_hash(search.at[agreeing])) {
        start++;
        agreeing++;
    }

    size_t first = start - MIN(start, 2);
    size_t end =
        MIN(MIN(start + search.len - agreeing + 2, first + MOST_LINES_SHOWN), doc->line_count);

    buf_puts(out, "The closest lines are (the numbers are not part of the file):");
    for (size_t line = first; line < end; line++) {
        struct str text = doc_line(doc, line);

        buf_printf(out, "\n%zu | %.*s%s", line + 1, STR_ARG(utf8_cut(text, LONGEST_LINE_SHOWN)),
                   text.len > LONGEST_LINE_SHOWN ? "..." : "");
    }
}
