#include "edit/resolve.h"

#include "base/utf8.h"
#include "edit/anchors.h"
#include "edit/numbers.h"
#include "edit/rewrite.h"
#include "parse/unwrap.h"

/* How many extra matches to find, so that an error can list where an ambiguous search fits. */
#define SPARE_PLACES 6

struct resolver {
    struct edit *edit;
    struct changes changes;
    const uint64_t *hashes;   /* of each search */
    struct span *sole_places; /* of each change, in bytes; see find_sole_places() */
    size_t index;             /* of the change at hand */
    size_t cursor;            /* the line below the last hunk */
};

struct edit edit_new(const struct document *doc)
{
    return (struct edit){ doc, .matcher.doc = doc };
}

struct change change_of_text(struct arena *arena, struct str old_text, struct str new_text)
{
    return (struct change){
        FORM_TEXT,
        split_lines(arena, old_text),
        split_lines(arena, new_text),
        .old_text = with_lf(arena, old_text),
        .new_text = with_lf(arena, new_text),
    };
}

static bool refuse(struct resolver *resolver, enum edit_error_code code, size_t line)
{
    const struct change *change = &resolver->changes.at[resolver->index];

    resolver->edit->error = (struct edit_error){
        code, change->form, resolver->index + 1, .line = line, .search = change->search,
    };
    return false;
}

static bool refuse_places(struct resolver *resolver, const struct matches *matches)
{
    struct edit *edit = resolver->edit;

    refuse(resolver, EDIT_ERROR_SEVERAL_PLACES, 0);
    for (size_t i = 0; i < matches->spans.len; i++) {
        size_t line = match_line(edit->doc, matches, i);

        if (!i || LAST(edit->error.places).start != line)
            PUSH(edit->doc->arena, edit->error.places, (struct span){ line, line + 1 });
    }
    return false;
}

static bool take_match(struct resolver *resolver, const struct matches *matches, size_t index)
{
    struct edit *edit = resolver->edit;
    struct change change = resolver->changes.at[resolver->index];
    struct span span = matches->spans.at[index];

    if (!matches->part && change.search.len && change.form != FORM_HUNK &&
        !(matches->leniencies & EDIT_LENIENT_NUMBERS) &&
        strip_replacement_numbers(edit->doc, span.start, &change.replace))
        edit->leniencies |= EDIT_LENIENT_NUMBERS;
    PUSH(edit->doc->arena, edit->splices,
         (matches->part ? rewrite_part : rewrite_lines)(edit->doc, &change, span));
    LAST(edit->splices).number = resolver->index + 1;
    edit->leniencies |= matches->leniencies;
    resolver->cursor = span.end;
    PUSH(edit->doc->arena, edit->placements,
         (struct placement){ resolver->index + 1, match_line(edit->doc, matches, index) + 1,
                             matches->part });
    return true;
}

/* Places the change at `line`, where its search is known to match. */
static bool take_line(struct resolver *resolver, size_t line)
{
    struct lines search = resolver->changes.at[resolver->index].search;
    struct span span = { line, line + search.len };
    bool exact = lines_stand_at(resolver->edit->doc, search, line, true);

    return take_match(
        resolver,
        &(struct matches){ { &span, 1 }, .leniencies = exact ? 0 : EDIT_LENIENT_INDENTATION }, 0);
}

/* The one match that starts on the line which the model named, or NOT_FOUND. */
static size_t hinted_match(const struct document *doc, const struct matches *matches, size_t line)
{
    size_t found = NOT_FOUND, count = 0;

    for (size_t i = 0; i < matches->spans.len; i++) {
        if (match_line(doc, matches, i) + 1 == line) {
            found = i;
            count++;
        }
    }
    return count == 1 ? found : NOT_FOUND;
}

/* How many of the changes from `first` up to `end` have the search of the one at hand. */
static size_t count_equal(const struct resolver *resolver, size_t first, size_t end)
{
    size_t count = 0;

    for (size_t i = first; i < end; i++)
        count += resolver->hashes[i] == resolver->hashes[resolver->index];
    return count;
}

static struct span match_bytes(const struct document *doc, const struct matches *matches,
                               size_t index)
{
    struct span span = matches->spans.at[index];

    return matches->part
               ? span
               : (struct span){ doc->lines[span.start].start, doc->lines[span.end].start };
}

/*
 * Sets the place of each change that fits exactly one, and leaves the others empty. If those places
 * are not in the file's order, all are left empty: the order of the changes then says nothing.
 */
static void find_sole_places(struct resolver *resolver)
{
    struct edit *edit = resolver->edit;
    struct span *places = NEW_ARRAY(edit->doc->arena, struct span, resolver->changes.len);

    resolver->sole_places = places;
    for (size_t i = 0, end = 0; i < resolver->changes.len; i++) {
        struct change change = resolver->changes.at[i];
        struct matches matches = { 0 };

        if (change.search.len)
            matches = match_change(&edit->matcher, &change, 0, 2);
        if (matches.spans.len != 1)
            continue;
        places[i] = match_bytes(edit->doc, &matches, 0);
        if (places[i].start < end) {
            memset(places, 0, resolver->changes.len * sizeof(*places));
            return;
        }
        end = places[i].end;
    }
}

/*
 * Places an ambiguous block between the nearest blocks before and after it that have a sole place,
 * if it fits there only once, or once for each equal block. One neighbour is not enough, since
 * models do write blocks out of order.
 */
static bool place_between_neighbours(struct resolver *resolver)
{
    struct edit *edit = resolver->edit;
    size_t index = resolver->index, first = index, end = index;
    struct change *change = &resolver->changes.at[index];

    if (change->form != FORM_BLOCK || change->line)
        return false;
    if (!resolver->sole_places)
        find_sole_places(resolver);

    const struct span *places = resolver->sole_places;

    while (first && !places[first - 1].end)
        first--;
    while (end < resolver->changes.len && !places[end].end)
        end++;
    if (!first || end == resolver->changes.len)
        return false;

    struct matches all = match_change(&edit->matcher, change, 0, MAX_CHANGES);
    size_t above = 0, between = 0;

    for (size_t i = 0; i < all.spans.len; i++) {
        struct span bytes = match_bytes(edit->doc, &all, i);

        if (bytes.start < places[first - 1].end)
            above++;
        else if (bytes.end <= places[end].start)
            between++;
    }
    if (all.spans.len == MAX_CHANGES || between != count_equal(resolver, first, end))
        return false;
    edit->leniencies |= EDIT_LENIENT_NEIGHBOURS;
    return take_match(resolver, &all, above + count_equal(resolver, first, index));
}

/*
 * Chooses the only match, or the one that the line hint or the neighbours name. If there are as
 * many identical searches as matches, they take the matches in order; the changes before `first`
 * are placed already.
 */
static bool choose_match(struct resolver *resolver, const struct matches *matches, size_t first)
{
    struct edit *edit = resolver->edit;
    size_t hinted = hinted_match(edit->doc, matches, resolver->changes.at[resolver->index].line);
    size_t rank = count_equal(resolver, first, resolver->index);

    if (matches->spans.len > 1 && hinted != NOT_FOUND) {
        edit->leniencies |= EDIT_LENIENT_LINE_HINT;
        return take_match(resolver, matches, hinted);
    }
    if (matches->spans.len > count_equal(resolver, first, resolver->changes.len))
        return place_between_neighbours(resolver) || refuse_places(resolver, matches);

    /* With too few places two changes land on one, and are refused for their overlap. */
    return take_match(resolver, matches, MIN(rank, matches->spans.len - 1));
}

static struct matches find(struct resolver *resolver, size_t from)
{
    struct change *change = &resolver->changes.at[resolver->index];
    size_t most = change->everywhere || change->line ? MAX_CHANGES : resolver->changes.len;

    return match_change(&resolver->edit->matcher, change, from, most + SPARE_PLACES);
}

static bool place_insertion(struct resolver *resolver)
{
    size_t line = resolver->changes.at[resolver->index].line;
    size_t count = resolver->edit->doc->line_count;

    if (line == LINE_AFTER_LAST)
        return take_line(resolver, count);
    if (!line)
        return count ? refuse(resolver, EDIT_ERROR_EMPTY_SEARCH, 0) : take_line(resolver, 0);
    return line > count + 1 ? refuse(resolver, EDIT_ERROR_NO_SUCH_LINE, count)
                            : take_line(resolver, line - 1);
}

static bool place_anywhere(struct resolver *resolver)
{
    const struct change *change = &resolver->changes.at[resolver->index];

    if (!change->search.len)
        return place_insertion(resolver);

    struct matches matches = find(resolver, 0);

    if (!matches.spans.len)
        return refuse(resolver, EDIT_ERROR_NO_MATCH, 0);
    if (!change->everywhere)
        return choose_match(resolver, &matches, 0);
    if (resolver->edit->splices.len + matches.spans.len > MAX_CHANGES)
        return refuse(resolver, EDIT_ERROR_TOO_MANY, 0);
    for (size_t i = 0; i < matches.spans.len; i++)
        if (!i || matches.spans.at[i].start >= resolver->cursor)
            take_match(resolver, &matches, i);
    return true;
}

/* Reports the match at `line` as ambiguous, because another is at the earlier line `rival`. */
static bool refuse_rival(struct resolver *resolver, size_t rival, size_t line)
{
    struct span spans[] = { { rival }, { line } };

    return refuse_places(resolver, &(struct matches){ { spans, COUNT(spans) } });
}

/* Places a hunk below its @@ anchors and, if it matches there, below the previous hunk. */
static bool place_hunk(struct resolver *resolver)
{
    struct edit *edit = resolver->edit;
    const struct change *hunk = &resolver->changes.at[resolver->index];
    struct anchor_match anchors = follow_anchors(edit->doc, hunk, resolver->cursor);
    size_t last = edit->doc->line_count - hunk->search.len;

    edit->leniencies |= anchors.missing ? EDIT_LENIENT_ANCHOR : 0;
    if (hunk->at_end && lines_stand_at(edit->doc, hunk->search, last, false))
        return take_line(resolver, last);
    if (!hunk->search.len)
        return anchors.pinned && !hunk->line ? take_line(resolver, anchors.line + 1)
                                             : place_insertion(resolver);

    size_t from = MAX(anchors.line, resolver->cursor), rival;
    struct matches matches = find(resolver, from);

    if (!matches.spans.len && from > anchors.line)
        matches = find(resolver, from = anchors.line);
    if (!matches.spans.len)
        return refuse(resolver, anchors.line ? EDIT_ERROR_NO_MATCH_BELOW : EDIT_ERROR_NO_MATCH,
                      anchors.line + 1);

    size_t line = matches.spans.at[0].start;

    if (anchors.pinned && hinted_match(edit->doc, &matches, hunk->line) == NOT_FOUND) {
        rival = locate_next(edit->doc, hunk->search, from, false);
        return rival < line ? refuse_rival(resolver, rival, line)
                            : take_match(resolver, &matches, 0);
    }
    rival = matches.leniencies ? locate_next(edit->doc, hunk->search, anchors.line, true) : line;
    return rival < line ? refuse_rival(resolver, rival, line)
                        : choose_match(resolver, &matches, resolver->index);
}

static bool settle(struct resolver *resolver)
{
    struct edit *edit = resolver->edit;
    const struct splice *clash = splices_sort(&edit->splices);

    if (clash) {
        resolver->index = clash->number - 1;
        refuse(resolver, EDIT_ERROR_OVERLAP, doc_line_of(edit->doc, clash->start) + 1);
        edit->error.other = clash[-1].number;
        return false;
    }
    if (!str_eq(str_from(doc_apply(edit->doc, &edit->splices), edit->doc->bom.len),
                edit->doc->text))
        return true;
    edit->error.code = EDIT_ERROR_NO_CHANGE;
    return false;
}

typedef struct str text_mapping(struct arena *arena, struct str text);

static struct lines map_lines(struct arena *arena, struct lines lines, text_mapping *map)
{
    struct lines mapped = { 0 };

    EACH(line, lines)
        PUSH(arena, mapped, map(arena, *line));
    return mapped;
}

/* A copy of the changes with `map` applied to all of their text. */
static struct changes map_changes(struct arena *arena, struct changes changes, text_mapping *map)
{
    struct changes mapped = { 0 };

    EACH(change, changes) {
        struct change copy = *change;

        copy.search = map_lines(arena, change->search, map);
        copy.replace = map_lines(arena, change->replace, map);
        copy.anchors = map_lines(arena, change->anchors, map);
        copy.old_text = map(arena, change->old_text);
        copy.new_text = map(arena, change->new_text);
        copy.marked = (struct new_lines){ 0 };
        EACH(line, change->marked)
            PUSH(arena, copy.marked,
                 (struct new_line){ map(arena, line->text), line->peer, line->kept });
        PUSH(arena, mapped, copy);
    }
    return mapped;
}

static struct str without_bom(struct arena *arena, struct str text)
{
    (void)arena;
    return text.len ? utf8_without_bom(text) : text;
}

static struct str without_entities(struct arena *arena, struct str text)
{
    return str(decode_entities(arena, text));
}

static bool place_all(struct edit *edit, struct changes changes)
{
    struct arena *arena = edit->doc->arena;
    uint64_t *hashes = NEW_ARRAY(arena, uint64_t, changes.len);
    struct resolver resolver = { edit, { 0 }, hashes };

    /* pi's read shows a file's BOM, so a model may copy it as the start of the first line. */
    if (edit->doc->bom.len)
        changes = map_changes(arena, changes, without_bom);
    resolver.changes.at = NEW_ARRAY(arena, struct change, changes.len);
    EACH(change, changes) {
        hashes[resolver.changes.len] = str_hash(change_old_text(arena, change), 0);
        resolver.changes.at[resolver.changes.len++] = *change;
    }
    for (; resolver.index < resolver.changes.len; resolver.index++)
        if (!(resolver.changes.at[resolver.index].form == FORM_HUNK ? place_hunk
                                                                    : place_anywhere)(&resolver))
            return false;
    return settle(&resolver);
}

bool edit_resolve(struct edit *edit, struct changes changes)
{
    struct arena *arena = edit->doc->arena;
    struct edit decoded = edit_new(edit->doc);

    decoded.leniencies = edit->leniencies | EDIT_LENIENT_ENTITIES;
    if (changes.len > MAX_CHANGES)
        edit->error.code = EDIT_ERROR_TOO_MANY;
    else if (place_all(edit, changes))
        return true;
    if (edit->error.code != EDIT_ERROR_NO_MATCH && edit->error.code != EDIT_ERROR_NO_MATCH_BELOW)
        return false;

    /* A search that fits only when decoded shows that all of the changes were escaped. */
    struct str missed = join_lines(arena, edit->error.search);

    decoded.matcher = edit->matcher;
    if (without_entities(arena, missed).len == missed.len ||
        !place_all(&decoded, map_changes(arena, changes, without_entities)))
        return false;
    *edit = decoded;
    return true;
}
