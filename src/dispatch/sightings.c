#include "dispatch/sightings.h"

#include <inttypes.h>

#include "base/utf8.h"
#include "edit/compare.h"
#include "edit/entries.h"
#include "edit/locate.h"
#include "edit/suspect.h"

const char *fingerprint(struct arena *arena, struct str content)
{
    return format(arena, "%016" PRIx64, str_hash(content, 0));
}

/* Whether the model saw or changed the file by this. */
static bool concerns(const struct sighting *sighting, const char *path)
{
    return sighting->mark.kind <= MARK_WRITTEN && !sighting->failed &&
           same(sighting->mark.path, path);
}

bool sightings_just_read(struct sightings sightings, const char *path)
{
    EACH(sighting, sightings)
        if (sighting->in_this_reply && sighting->mark.kind == MARK_READ &&
            same(sighting->mark.path, path))
            return true;
    return false;
}

bool sightings_doubted(struct sightings sightings, const char *path, const char *call)
{
    bool doubted = false;

    EACH(sighting, sightings) {
        if (sighting->mark.kind == MARK_DOUBTED)
            doubted |= same(sighting->mark.after, call) && !sighting->in_this_reply;
        else if (concerns(sighting, path) && sighting->mark.kind != MARK_READ)
            doubted = false;
    }
    return doubted;
}

const struct sighting *sightings_fetched(struct sightings sightings, const char *path)
{
    EACH(sighting, sightings)
        if (sighting->mark.kind == MARK_FETCHED && same(sighting->mark.path, path))
            return sighting;
    return NULL;
}

/* What a read shows of the file itself. */
static struct str text_read(struct arena *arena, const struct sighting *read)
{
    struct str notice = cut_notice_of(arena, read->output);

    return notice.len ? str_trim_end(str_slice(read->output, 0, notice.ptr - read->output.ptr))
                      : read->output;
}

static bool shows_whole_file(struct arena *arena, const struct sighting *sighting)
{
    return sighting->mark.kind == MARK_WRITTEN ||
           (sighting->mark.kind == MARK_READ && json_get_count(sighting->args, "offset") <= 1 &&
            !cut_notice_of(arena, sighting->output).len);
}

enum agreement sightings_agree(struct arena *arena, struct sightings sightings, const char *path,
                               struct str content)
{
    for (size_t i = sightings.len; i--;) {
        const struct sighting *last = &sightings.at[i];

        if (last->failed && last->mark.kind == MARK_EDITED && same(last->mark.path, path))
            return DISAGREES;
        if (!concerns(last, path))
            continue;
        if (last->mark.kind != MARK_READ)
            return same(last->mark.after, fingerprint(arena, content)) ? AGREES : DISAGREES;
        if (shows_whole_file(arena, last))
            return str_eq(last->output, content) ? AGREES : DISAGREES;
        return str_find(content, text_read(arena, last)) != NOT_FOUND ? AGREES : DISAGREES;
    }
    return AGREEMENT_UNKNOWN;
}

/* The sightings from the last one that showed all of the file, or else all of them. */
static struct sightings since_whole_view(struct arena *arena, struct sightings sightings,
                                         const char *path)
{
    for (size_t i = sightings.len; i--;)
        if (concerns(&sightings.at[i], path) && shows_whole_file(arena, &sightings.at[i]))
            return (struct sightings){ sightings.at + i, sightings.len - i };
    return sightings;
}

bool sightings_saw_whole(struct arena *arena, struct sightings sightings, const char *path)
{
    sightings = since_whole_view(arena, sightings, path);
    return sightings.len && concerns(sightings.at, path) && shows_whole_file(arena, sightings.at);
}

/* A part is added to the view, unless the view has it. */
static struct str with_part(struct arena *arena, struct str view, struct str part)
{
    if (!view.len)
        return part;
    return str_find(view, part) != NOT_FOUND
               ? view
               : str(format(arena, "%.*s\n%.*s", STR_ARG(view), STR_ARG(part)));
}

struct str sightings_view(struct arena *arena, struct sightings sightings, const char *path)
{
    struct str view = str("");

    sightings = since_whole_view(arena, sightings, path);
    EACH(sighting, sightings) {
        if (!concerns(sighting, path))
            continue;
        if (sighting->mark.kind == MARK_WRITTEN)
            view = str(json_get_string(sighting->args, "content"));
        else if (sighting->mark.kind == MARK_READ)
            view = with_part(arena, view, text_read(arena, sighting));
        else
            entries_apply(arena, json_get(sighting->args, "edits"), &view);
    }
    return view;
}

/* The fingerprints form a chain, which any change by someone else breaks. */
static bool changed_by_others(struct arena *arena, struct sightings sightings, const char *path,
                              struct str present)
{
    const char *expected = NULL;
    bool broken = false;

    EACH(sighting, sightings) {
        if (concerns(sighting, path)) {
            broken |= expected && !same(expected, sighting->mark.before);
            if (expected || sighting->mark.kind != MARK_EDITED)
                expected = sighting->mark.after;
        } else if (!sighting->mark.kind && !str_is_blank(present) &&
                   str_find(sighting->output, str_trim(present)) != NOT_FOUND) {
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

struct spans sightings_undone(struct arena *arena, struct sightings sightings, const char *path,
                              struct str present, struct str wanted)
{
    struct spans undone = { 0 };

    sightings = since_whole_view(arena, sightings, path);
    if (!changed_by_others(arena, sightings, path, present))
        return undone;

    const struct document *now = doc_new(arena, present), *then = doc_new(arena, wanted);
    struct lines seen =
        split_lines(arena, utf8_without_bom(sightings_view(arena, sightings, path)));
    struct lines lines = split_lines(arena, now->text);
    struct differences differences = compare_lines(arena, seen, lines);

    EACH(difference, differences)
        if (!keeps_change(now, then, slice_lines(seen, difference->old),
                          slice_lines(lines, difference->new)))
            spans_add(arena, &undone, difference->new);
    return undone;
}
