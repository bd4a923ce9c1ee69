#include "host/file_history.h"

#include "base/path.h"
#include "base/utf8.h"
#include "edit/compare.h"
#include "edit/entries.h"
#include "edit/locate.h"
#include "edit/suspect.h"

const char *fingerprint(struct arena *arena, struct str content)
{
    return str_hash_hex(arena, str_hash(content, 0));
}

/* Whether `entry` is a successful read, edit or write of `path` by the model. */
static bool concerns(const struct history_entry *entry, const char *path)
{
    return entry->op.kind != FILE_OP_FETCHED && entry->op.kind != FILE_OP_REFUSED &&
           !entry->failed && path_same(entry->op.path, path);
}

bool file_history_just_read(struct file_history history, const char *path)
{
    EACH(entry, history)
        if (entry->in_this_reply && entry->op.kind == FILE_OP_READ &&
            path_same(entry->op.path, path))
            return true;
    return false;
}

bool file_history_refused(struct file_history history, const char *path, const char *call)
{
    bool doubted = false;

    EACH(entry, history) {
        if (entry->op.kind == FILE_OP_REFUSED)
            doubted |= same(entry->op.after, call) && !entry->in_this_reply;
        else if (concerns(entry, path) && entry->op.kind != FILE_OP_READ)
            doubted = false;
    }
    return doubted;
}

const struct history_entry *file_history_fetched(struct file_history history, const char *path)
{
    EACH(entry, history)
        if (entry->op.kind == FILE_OP_FETCHED && path_same(entry->op.path, path))
            return entry;
    return NULL;
}

/* The output of a read, less pi's notice that it was cut short. */
static struct str text_read(struct arena *arena, const struct history_entry *read)
{
    struct str notice = cut_notice_of(arena, read->output);

    return notice.len ? str_trim_end(str_slice(read->output, 0, notice.ptr - read->output.ptr))
                      : read->output;
}

static bool shows_whole_file(struct arena *arena, const struct history_entry *entry)
{
    return entry->op.kind == FILE_OP_WRITTEN ||
           (entry->op.kind == FILE_OP_READ && json_get_count(entry->args, "offset") <= 1 &&
            !cut_notice_of(arena, entry->output).len);
}

enum agreement file_history_agrees(struct arena *arena, struct file_history history,
                                   const char *path, struct str content)
{
    for (size_t i = history.len; i--;) {
        const struct history_entry *last = &history.at[i];

        if (last->failed && last->op.kind == FILE_OP_EDITED && path_same(last->op.path, path))
            return DISAGREES;
        if (!concerns(last, path))
            continue;
        if (last->op.kind != FILE_OP_READ)
            return same(last->op.after, fingerprint(arena, content)) ? AGREES : DISAGREES;
        if (shows_whole_file(arena, last))
            return str_eq(last->output, content) ? AGREES : DISAGREES;
        return str_find(content, text_read(arena, last)) != NOT_FOUND ? AGREES : DISAGREES;
    }
    return AGREEMENT_UNKNOWN;
}

/* The history from the last entry that showed the whole file, or all of it if none did. */
static struct file_history since_whole_read(struct arena *arena, struct file_history history,
                                            const char *path)
{
    for (size_t i = history.len; i--;)
        if (concerns(&history.at[i], path) && shows_whole_file(arena, &history.at[i]))
            return (struct file_history){ history.at + i, history.len - i };
    return history;
}

bool file_history_saw_whole(struct arena *arena, struct file_history history, const char *path)
{
    history = since_whole_read(arena, history, path);
    return history.len && concerns(history.at, path) && shows_whole_file(arena, history.at);
}

/* Appends `part` to the text `seen`, unless that holds it already. */
static struct str with_part(struct arena *arena, struct str seen, struct str part)
{
    if (!seen.len)
        return part;
    return str_find(seen, part) != NOT_FOUND
               ? seen
               : str(format(arena, "%.*s\n%.*s", STR_ARG(seen), STR_ARG(part)));
}

struct str file_history_seen_text(struct arena *arena, struct file_history history,
                                  const char *path)
{
    struct str seen = str("");

    history = since_whole_read(arena, history, path);
    EACH(entry, history) {
        if (!concerns(entry, path))
            continue;
        if (entry->op.kind == FILE_OP_WRITTEN)
            seen = str(json_get_string(entry->args, "content"));
        else if (entry->op.kind == FILE_OP_READ)
            seen = with_part(arena, seen, text_read(arena, entry));
        else
            entries_apply(arena, json_get(entry->args, "edits"), &seen);
    }
    return seen;
}

/*
 * Whether someone else has changed the file. Each op's `before` must equal the previous op's
 * `after`, and the last `after` must fit the `present` content.
 */
static bool changed_by_others(struct arena *arena, struct file_history history, const char *path,
                              struct str present)
{
    const char *expected = NULL;
    bool broken = false;

    EACH(entry, history) {
        if (concerns(entry, path)) {
            broken |= expected && !same(expected, entry->op.before);
            if (expected || entry->op.kind != FILE_OP_EDITED)
                expected = entry->op.after;
        } else if (!entry->op.kind && !str_is_blank(present) &&
                   str_find(entry->output, str_trim(present)) != NOT_FOUND) {
            return false; /* a command has printed it as it is now */
        }
    }
    return expected && (broken || !same(expected, fingerprint(arena, present)));
}

static struct lines slice_lines(struct lines lines, struct span span)
{
    return span.start < span.end ? (struct lines){ lines.at + span.start, span.end - span.start }
                                 : (struct lines){ 0 };
}

static size_t count_in(const struct document *doc, struct str line)
{
    enum { ENOUGH = 64 };

    return locate_lines(doc, (struct lines){ &line, 1 }, 0, ENOUGH).starts.len;
}

/*
 * Whether `wanted` has each line that was added, and none that was removed, as often as `present`.
 */
static bool keeps_change(const struct document *present, const struct document *wanted,
                         struct lines removed, struct lines added)
{
    EACH(line, added)
        if (!str_is_blank(*line) && count_in(wanted, *line) < count_in(present, *line))
            return false;
    EACH(line, removed)
        if (!str_is_blank(*line) && count_in(wanted, *line) > count_in(present, *line))
            return false;
    return true;
}

struct spans file_history_undone(struct arena *arena, struct file_history history, const char *path,
                                 struct str present, struct str wanted)
{
    struct spans undone = { 0 };

    history = since_whole_read(arena, history, path);
    if (!changed_by_others(arena, history, path, present))
        return undone;

    const struct document *now = doc_new(arena, present), *then = doc_new(arena, wanted);
    struct lines seen =
        split_lines(arena, utf8_without_bom(file_history_seen_text(arena, history, path)));
    struct lines lines = split_lines(arena, now->text);
    struct differences differences = compare_lines(arena, seen, lines);

    EACH(difference, differences)
        if (!keeps_change(now, then, slice_lines(seen, difference->old),
                          slice_lines(lines, difference->new)))
            spans_add(arena, &undone, difference->new);
    return undone;
}
