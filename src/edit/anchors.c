#include "edit/anchors.h"

#include "edit/locate.h"

/* The first two lines, from `from` on, that are the anchor or else hold it. */
static struct places locate_anchor(const struct document *doc, struct str anchor, size_t from)
{
    struct lines whole = { &anchor, 1 };
    size_t first = locate_next(doc, whole, from, false);
    struct places places = { 0 };

    if (first == NOT_FOUND) {
        places = locate_text(doc, anchor, doc->lines[from].start, 2);
        EACH(start, places.starts)
            *start = doc_line_of(doc, *start);
        return places;
    }

    /* An anchor is trimmed, so its indentation cannot tell two lines apart. */
    size_t second = locate_next(doc, whole, first + 1, false);

    PUSH(doc->arena, places.starts, first);
    if (second != NOT_FOUND)
        PUSH(doc->arena, places.starts, second);
    return places;
}

/* A hunk may repeat its anchor, below some lines of context. Returns how many. */
static size_t context_above(const struct document *doc, const struct change *hunk, size_t line)
{
    for (size_t i = 0; i < hunk->search.len && i <= line; i++)
        if (str_eq(str_trim(hunk->search.at[i]), str_trim(doc_line(doc, line))))
            return i;
    return 0;
}

struct anchor_match follow_anchors(const struct document *doc, const struct change *hunk,
                                   size_t cursor)
{
    struct anchor_match anchor_match = { 0 };
    bool above_cursor = false;

    EACH(anchor, hunk->anchors) {
        struct places places = locate_anchor(doc, *anchor, MAX(anchor_match.line, cursor));

        if (!places.starts.len && cursor > anchor_match.line) {
            places = locate_anchor(doc, *anchor, anchor_match.line);
            above_cursor = places.starts.len;
        } else if (places.starts.len) {
            above_cursor = false;
            anchor_match.pinned |= places.starts.len == 1;
        }
        if (places.starts.len)
            anchor_match.line = places.starts.at[0];
        anchor_match.missing |= !places.starts.len;
    }
    anchor_match.pinned &= !anchor_match.missing && !above_cursor;
    if (anchor_match.line)
        anchor_match.line -= context_above(doc, hunk, anchor_match.line);
    return anchor_match;
}
