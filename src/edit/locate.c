#include "edit/locate.h"

#include "edit/letters.h"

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

size_t locate_next(const struct document *doc, struct lines search, size_t from, bool exactly)
{
    struct scan scan = scan_start(doc, search, from, exactly);

    return scan_next(&scan);
}

/*
 * The shortest period of the non-empty `text`, by Knuth-Morris-Pratt. next_match() needs it to stay
 * linear in repetitive data: in 1 MB of "10, ", a search for 4 kB that always splits a word takes
 * 13 ms with it and 3.3 s with repeated str_find().
 */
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

static size_t find_from(struct str text, struct str needle, size_t from)
{
    size_t found = str_find(str_from(text, MIN(from, text.len)), needle);

    return found == NOT_FOUND ? NOT_FOUND : from + found;
}

/* The next match after the one at `at`. An overlapping match compares only `period` more bytes. */
static size_t next_match(const struct document *doc, struct str text, size_t period, size_t at)
{
    struct str after = str_from(doc->text, at + text.len);

    if (after.len >= period && !memcmp(after.ptr, text.ptr + text.len - period, period))
        return at + period;
    return find_from(doc->text, text, at + period + 1);
}

struct places locate_text(const struct document *doc, struct str text, size_t from, size_t most)
{
    struct places places = { 0 };
    size_t period = period_of(doc->arena, text);

    for (size_t at = find_from(doc->text, text, from); at != NOT_FOUND && places.starts.len < most;
         at = next_match(doc, text, period, at)) {
        if (!splits_word(doc->text, at) && !splits_word(doc->text, at + text.len)) {
            places.match = MATCH_PART;
            PUSH(doc->arena, places.starts, at);
        }
    }
    return places;
}
