/* Myers's algorithm, on what is left between the common first and last lines. */
#include "edit/compare.h"

/* Bounds the time, and the memory, which grows with the square of it. */
#define MOST_STEPS 1000

/*
 * A path of `steps` changes, of which `removed` are removals, ends on one
 * diagonal. `reach` holds, by both, the old line that the best such path gets to.
 */
struct search {
    struct lines old, new;
    VEC(size_t *) reach;
};

static bool ends_by_adding(const struct search *search, size_t steps, size_t removed)
{
    const size_t *before = search->reach.at[steps - 1];

    return !removed || (removed < steps && before[removed - 1] < before[removed]);
}

/* The old line just after the path's last change. */
static size_t after_last_step(const struct search *search, size_t steps, size_t removed)
{
    const size_t *before = search->reach.at[steps - 1];

    return ends_by_adding(search, steps, removed) ? before[removed] : before[removed - 1] + 1;
}

/* Returns the removals on the shortest path, or NOT_FOUND if that is too long. */
static size_t find_path(struct arena *scratch, struct search *search)
{
    for (size_t steps = 0; steps <= MOST_STEPS; steps++) {
        PUSH(scratch, search->reach, NEW_ARRAY(scratch, size_t, steps + 1));
        for (size_t removed = 0; removed <= steps; removed++) {
            size_t x = steps ? after_last_step(search, steps, removed) : 0;
            size_t y = x + steps - 2 * removed;

            for (; x < search->old.len && y < search->new.len; x++, y++)
                if (!str_eq(search->old.at[x], search->new.at[y]))
                    break;
            LAST(search->reach)[removed] = x;
            if (x == search->old.len && y == search->new.len)
                return removed;
        }
    }
    return NOT_FOUND;
}

/* Adds the path's changes in order, with `head` added to each line's number. */
static void add_path(struct arena *arena, const struct search *search, size_t steps, size_t removed,
                     size_t head, struct differences *found)
{
    if (!steps)
        return;

    bool adds = ends_by_adding(search, steps, removed);
    size_t x = head + after_last_step(search, steps, removed), y = x + steps - 2 * removed;
    struct difference step = { { x - !adds, x }, { y - adds, y } };

    add_path(arena, search, steps - 1, removed - !adds, head, found);
    if (!found->len || LAST(*found).old.end != step.old.start)
        PUSH(arena, *found, step);
    LAST(*found).old.end = x;
    LAST(*found).new.end = y;
}

struct differences compare_lines(struct arena *arena, struct lines old, struct lines new)
{
    struct differences found = { 0 };
    size_t head = 0;

    while (head < old.len && head < new.len &&str_eq(old.at[head], new.at[head]))
        head++;
    for (; head < old.len && head < new.len &&str_eq(LAST(old), LAST(new)); new.len--)
        old.len--;

    struct arena scratch = { 0 };
    struct search search = { 0 };
    size_t removed = NOT_FOUND;

    if (head < old.len && head < new.len) {
        search.old = (struct lines){ old.at + head, old.len - head };
        search.new = (struct lines){ new.at + head, new.len - head };
        removed = find_path(&scratch, &search);
    }
    if (removed != NOT_FOUND)
        add_path(arena, &search, search.reach.len - 1, removed, head, &found);
    else if (head < old.len || head < new.len)
        PUSH(arena, found, (struct difference){ { head, old.len }, { head, new.len } });
    arena_release(&scratch);
    return found;
}

void spans_add(struct arena *arena, struct spans *spans, struct span span)
{
    span.end = MAX(span.end, span.start + 1);
    if (spans->len && span.start <= LAST(*spans).end)
        LAST(*spans).end = MAX(LAST(*spans).end, span.end);
    else
        PUSH(arena, *spans, span);
}

struct spans changed_lines(const struct document *doc, const struct splices *splices)
{
    struct spans changed = { 0 };
    size_t added = 0, removed = 0;

    EACH(splice, *splices) {
        struct lines old = split_pieces(doc->arena, splice_old_text(doc, splice));
        struct lines new = split_pieces(doc->arena, splice->replacement);
        struct differences differences = compare_lines(doc->arena, old, new);
        bool appends = splice->start == doc->text.len && str_ends(doc->text, "\n");
        size_t first = doc_line_of(doc, splice->start) + appends + added - removed;

        EACH(difference, differences)
            spans_add(doc->arena, &changed,
                      (struct span){ first + difference->new.start, first + difference->new.end });
        added += new.len;
        removed += old.len;
    }
    return changed;
}
