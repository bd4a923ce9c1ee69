#include "results/log_fold.h"

#include "generated/messages.h"
#include "results/log_lines.h"
#include "spec/spec.h"

#define NEIGHBOURS 2           /* lines kept on each side of a failure, whatever they hold */
#define MAX_FLUSH_AFTER 20     /* a block ends with so many lines in a row that are not indented */
#define MAX_FLUSH_BEFORE 2     /* and starts with so many */
#define MAX_ALIKE 3            /* or with so many of them in the same words, which are progress */
#define GAP_BYTES ((size_t)32) /* about the size of the line that stands in a gap */
#define SEEN_SLOTS 4096

struct folder {
    struct log_lines lines;
    bool *kept;
    size_t room; /* the bytes that the present step may still keep */
};

static struct str text_at(const struct folder *folder, size_t at)
{
    return log_line_text(&folder->lines, &folder->lines.at[at]);
}

/* False if there is no room. A PEM block is never kept: a later redactor would not know a part. */
static bool keep(struct folder *folder, size_t at)
{
    const struct log_line *line = &folder->lines.at[at];
    bool adjoins =
        !at || at + 1 == folder->lines.len || folder->kept[at - 1] || folder->kept[at + 1];
    size_t cost = line->len + 1 + (adjoins ? 0 : GAP_BYTES);

    if (folder->kept[at] || line->kind == LOG_PEM)
        return true;
    if (cost > folder->room)
        return false;
    folder->room -= cost;
    folder->kept[at] = true;
    return true;
}

/* Hashes the plain words of a line, so that lines match which differ in names or numbers alone. */
static uint64_t hash_wording(struct str text)
{
    uint64_t hash = 0;

    for (struct str word; str_split(&text, ' ', &word);) {
        bool plain = word.len > 0;

        for (size_t i = 0; i < word.len; i++)
            plain &= !is_digit(word.ptr[i]) && !strchr("/\\_'\"`\xe2", word.ptr[i]);
        if (plain)
            hash = str_hash(word, hash);
    }
    return hash;
}

/*
 * Keeps the rest of the diagnostic, traceback or test report on one side of the line `at`.
 * `step` is 1 or -1. Stopping at the next failure keeps the time linear.
 */
static void keep_side(struct folder *folder, size_t at, int step)
{
    size_t max_flush = step > 0 ? MAX_FLUSH_AFTER : MAX_FLUSH_BEFORE;
    size_t max_bytes = (size_t)spec_logs.block_bytes / (step > 0 ? 1 : 2);
    size_t count = 0, bytes = 0, flush = 0, alike = 0;
    enum log_kind own = folder->lines.at[at].kind;
    bool ended = false;

    for (at += step; at < folder->lines.len; at += step) {
        enum log_kind kind = folder->lines.at[at].kind;
        struct str text = text_at(folder, at);
        uint64_t wording = hash_wording(text);

        flush = !text.len || is_space(text.ptr[0]) ? 0 : flush + 1;
        alike =
            flush && wording && wording == hash_wording(text_at(folder, at - step)) ? alike + 1 : 0;
        bytes += text.len + 1;
        ended |= kind == LOG_ROUTINE || kind == LOG_WARNING || flush > max_flush ||
                 alike >= MAX_ALIKE || bytes > max_bytes;
        if (kind == own || (++count > NEIGHBOURS && ended) || !keep(folder, at))
            return;
    }
}

enum { ONLY_DISTINCT = 1, WITH_BLOCK = 2 };

/* Keeps the lines of one kind, from the first on, until the room is used. */
static void keep_each(struct folder *folder, enum log_kind kind, unsigned flags)
{
    uint64_t seen[SEEN_SLOTS] = { 0 };

    for (size_t at = 0; at < folder->lines.len; at++) {
        if (folder->lines.at[at].kind != kind)
            continue;
        if (flags & ONLY_DISTINCT) {
            uint64_t hash = hash_wording(text_at(folder, at)) | 1; /* 0 is an empty slot */
            uint64_t *slot = &seen[hash / 2 % SEEN_SLOTS];

            if (*slot == hash)
                continue;
            *slot = hash;
        }
        if (!keep(folder, at))
            return;
        if (flags & WITH_BLOCK) {
            keep_side(folder, at, 1);
            keep_side(folder, at, -1);
        }
    }
}

/* Uses no more than `block_bytes` of the room, so that blocks cannot crowd out failure lines. */
static void keep_some_blocks(struct folder *folder, unsigned flags)
{
    size_t spared = folder->room - MIN(folder->room, (size_t)spec_logs.block_bytes);

    folder->room -= spared;
    keep_each(folder, LOG_FAILURE, flags | WITH_BLOCK);
    folder->room += spared;
}

static void choose_lines(struct folder *folder)
{
    folder->room = (size_t)spec_logs.start_bytes;
    for (size_t at = 0; at < folder->lines.len && keep(folder, at);)
        at++;
    folder->room = (size_t)spec_logs.end_bytes;
    for (size_t at = folder->lines.len; at && keep(folder, at - 1);)
        at--;

    folder->room = (size_t)spec_logs.failure_bytes;
    keep_some_blocks(folder, 0);
    keep_each(folder, LOG_FAILURE, ONLY_DISTINCT);
    keep_some_blocks(folder, ONLY_DISTINCT);
    keep_each(folder, LOG_FAILURE, 0);
    keep_each(folder, LOG_FAILURE, WITH_BLOCK);

    folder->room = (size_t)spec_logs.mention_bytes;
    keep_each(folder, LOG_MENTION, ONLY_DISTINCT);
    keep_each(folder, LOG_MENTION, ONLY_DISTINCT | WITH_BLOCK);
    folder->room = (size_t)spec_logs.warning_bytes;
    keep_each(folder, LOG_WARNING, ONLY_DISTINCT);
    for (size_t at = 1; at + 1 < folder->lines.len; at++) {
        folder->room = 2 * GAP_BYTES; /* a gap of one short line would save nothing */
        if (folder->kept[at - 1] && folder->kept[at + 1])
            keep(folder, at);
    }
}

/* Without its escapes and overwritten lines, a log may be short enough as it is. */
static bool keep_all(struct folder *folder)
{
    folder->room = (size_t)spec_logs.fold_from_bytes;
    for (size_t at = 0; at < folder->lines.len; at++) {
        if (!keep(folder, at)) {
            memset(folder->kept, 0, at * sizeof(*folder->kept));
            return false;
        }
    }
    return true;
}

/* Writes the line for the gap that starts at `at`, and returns where the gap ends. */
static size_t write_gap(struct buf *out, const struct folder *folder, size_t at)
{
    const struct log_line *lines = folder->lines.at;
    size_t from = lines[at].number, failures = 0, first = 0, warnings = 0;

    for (; at < folder->lines.len && !folder->kept[at]; at++) {
        warnings += lines[at].kind == LOG_WARNING;
        if (lines[at].kind == LOG_FAILURE && !failures++)
            first = lines[at].number;
    }

    size_t to = lines[at - 1].number;

    if (failures)
        buf_puts(out, msg_log_gap_failures(out->arena, .from = from, .to = to, .count = failures,
                                           .first = first));
    else if (warnings)
        buf_puts(out, msg_log_gap_warnings(out->arena, .from = from, .to = to, .count = warnings));
    else if (from == to)
        buf_puts(out, msg_log_gap_in_line(out->arena, .line = from));
    else
        buf_puts(out, msg_log_gap(out->arena, .from = from, .to = to));
    return at;
}

struct str log_fold(struct arena *arena, struct str output)
{
    struct folder folder = { .lines = log_lines_read(arena, output) };
    const struct log_line *lines = folder.lines.at;
    struct buf out = buf_new(arena);

    folder.kept = NEW_ARRAY(arena, bool, folder.lines.len + 1);
    if (!keep_all(&folder))
        choose_lines(&folder);
    for (size_t at = 0; at < folder.lines.len;) {
        if (at &&
            (!folder.kept[at - 1] || !folder.kept[at] || lines[at - 1].number != lines[at].number))
            buf_putc(&out, '\n');
        if (folder.kept[at])
            buf_add(&out, text_at(&folder, at++));
        else
            at = write_gap(&out, &folder, at);
    }
    return buf_str(&out);
}
