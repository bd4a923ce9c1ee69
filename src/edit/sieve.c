#include "edit/sieve.h"

#define PAGE_BYTES 4096
#define RUN_BYTES 4
#define HASH_BITS 14

/* At most a page, so that those of a match lie on two pages. */
#define MOST_RUNS_TESTED 1024

/* Building the filters costs about as much as this many plain searches of the whole text. */
#define PLAIN_SEARCHES 4

struct sieve_page {
    uint8_t runs[(1 << HASH_BITS) / 8];
};

static uint32_t run_hash(const char *run)
{
    uint32_t bytes;

    memcpy(&bytes, run, RUN_BYTES);
    return bytes * 0x9e3779b1U >> (32 - HASH_BITS);
}

/* An empty page follows the last. */
static void build_pages(struct sieve *sieve)
{
    struct str text = sieve->text;
    struct sieve_page *pages =
        NEW_ARRAY(sieve->arena, struct sieve_page, text.len / PAGE_BYTES + 2);

    for (size_t at = 0; at + RUN_BYTES <= text.len; at++) {
        uint32_t hash = run_hash(text.ptr + at);

        pages[at / PAGE_BYTES].runs[hash / 8] |= 1U << hash % 8;
    }
    sieve->pages = pages;
}

static bool lacks_run(const struct sieve_page *page, const char *run)
{
    uint32_t hash = run_hash(run);

    return !((page[0].runs[hash / 8] | page[1].runs[hash / 8]) & 1U << hash % 8);
}

/* `telling` is the run that ruled out the last page, and so is tried first. */
static bool may_start_on(const struct sieve_page *page, struct str needle, size_t *telling)
{
    if (lacks_run(page, needle.ptr + *telling))
        return false;
    for (size_t at = 0; at + RUN_BYTES <= needle.len && at < MOST_RUNS_TESTED; at++) {
        if (lacks_run(page, needle.ptr + at)) {
            *telling = at;
            return false;
        }
    }
    return true;
}

/* Finds a match that starts from `from` up to, but not at, `end`. */
static size_t find_between(struct sieve *sieve, struct str needle, size_t from, size_t end)
{
    struct str window = str_slice(sieve->text, from, MIN(end + needle.len - 1, sieve->text.len));
    size_t found = str_find(window, needle);

    sieve->bytes_searched += MIN(found, window.len);
    return found == NOT_FOUND ? NOT_FOUND : from + found;
}

size_t sieve_find(struct sieve *sieve, struct str needle, size_t from)
{
    size_t size = sieve->text.len, found = NOT_FOUND, telling = 0;

    if (from >= size)
        return NOT_FOUND;
    if (needle.len < RUN_BYTES || sieve->bytes_searched / PLAIN_SEARCHES < size)
        return find_between(sieve, needle, from, size);
    if (!sieve->pages)
        build_pages(sieve);
    for (size_t end; found == NOT_FOUND && from < size; from = end) {
        end = (from / PAGE_BYTES + 1) * PAGE_BYTES;
        if (may_start_on(&sieve->pages[from / PAGE_BYTES], needle, &telling)) {
            /* Going on by the needle's length keeps the cost of a long one linear. */
            end += needle.len;
            found = find_between(sieve, needle, from, end);
        }
    }
    return found;
}
