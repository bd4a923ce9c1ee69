#include "edit/diff.h"

#include "edit/blocks.h"
#include "edit/locate.h"
#include "edit/numbers.h"
#include "edit/rewrite.h"

/* Bounds the work on a block that is mostly lines of "=". */
#define MAX_DIVIDERS 32

struct block {
    struct lines search, replace;
    struct str part; /* `search` as running text, for MATCH_PART */
    uint64_t hash;   /* of `search` */
    struct places places;
};

struct edit edit_new(const struct document *doc)
{
    return (struct edit){ .doc = doc, .error = buf_new(doc->arena), .how = buf_new(doc->arena) };
}

static struct str join(const struct document *doc, struct lines lines, size_t near)
{
    struct buf text = buf_new(doc->arena);

    EACH(line, lines) {
        if (line != lines.at)
            buf_puts(&text, doc_ending_near(doc, near));
        buf_add(&text, *line);
    }
    return buf_str(&text);
}

/* A part of a line comes before a loose match, unless it is that match seen less well. */
static bool prefer_part(const struct document *doc, const struct block *block, struct places part)
{
    const struct places *loose = &block->places;

    if (!loose->match || part.starts.len != 1)
        return !loose->match;

    size_t line = doc_line_of(doc, part.starts.at[0]);

    return loose->starts.len > 1 || line != loose->starts.at[0] ||
           !shifts_evenly(doc, block->search, line);
}

static void locate(const struct document *doc, struct block *block, size_t most)
{
    block->places = (struct places){ 0 };
    if (!block->search.len)
        return;
    block->places = locate_lines(doc, block->search, 0, most);
    if (block->places.match == MATCH_EXACT)
        return;

    block->part = join(doc, block->search, 0);
    if (!str_is_blank(block->part)) {
        struct places part = locate_text(doc, block->part, true, most);

        /*
         * Text that starts within indentation says nothing about which
         * of several lines is meant.
         */
        bool weak = block->places.starts.len > 1 && is_space(block->part.ptr[0]);

        if (!weak && prefer_part(doc, block, part))
            block->places = part;
    }

    size_t line =
        block->places.match ? NOT_FOUND : strip_line_numbers(doc, &block->search, &block->replace);

    if (line != NOT_FOUND) {
        block->places.match = MATCH_NUMBERED;
        PUSH(doc->arena, block->places.starts, line);
    }
}

static struct block divide_at(const struct document *doc, struct lines lines, size_t divider)
{
    lines.at[0] = doc_without_bom(doc, lines.at[0]);
    if (divider + 1 < lines.len)
        lines.at[divider + 1] = doc_without_bom(doc, lines.at[divider + 1]);
    return (struct block){
        .search = { lines.at, divider },
        .replace = { lines.at + divider + 1, lines.len - divider - 1 },
    };
}

/* Whether the line taken as the divider may instead be content that the search got wrong. */
static bool divider_in_doubt(const struct document *doc, const struct block *block,
                             struct str divider)
{
    if (block->places.starts.len != 1 || block->places.match == MATCH_PART)
        return false;

    size_t after = block->places.starts.at[0] + block->search.len;

    return after < doc->line_count && divider_len(doc_line(doc, after)) == divider_len(divider);
}

/*
 * Models sometimes repeat the divider at the end. An underline
 * has a heading of its length above.
 */
static bool ends_in_stray_divider(const struct document *doc, const struct block *block)
{
    struct lines replace = block->replace;

    if (!replace.len || !str_is(LAST(replace), TAUGHT_DIVIDER) || str_has(doc->text, "\n==="))
        return false;
    return replace.len < 2 || replace.at[replace.len - 2].len != strlen(TAUGHT_DIVIDER);
}

/* Of several lines of "=", the divider is the one that gives the longest search the file holds. */
static bool read_block(struct edit *edit, struct lines lines, size_t number, size_t most,
                       struct block *block)
{
    size_t dividers[MAX_DIVIDERS] = { 0 }, count = 0, chosen;
    bool taught = false;

    for (size_t i = 0; i < lines.len; i++)
        taught |= divider_len(lines.at[i]) == strlen(TAUGHT_DIVIDER);
    for (size_t i = 0; i < lines.len && count < MAX_DIVIDERS; i++)
        if (taught ? divider_len(lines.at[i]) == strlen(TAUGHT_DIVIDER) : divider_len(lines.at[i]))
            dividers[count++] = i;
    chosen = MAX(count, 1);
    do {
        *block = divide_at(edit->doc, lines, dividers[--chosen]);
        locate(edit->doc, block, most);
    } while (chosen && !block->places.match);

    if ((chosen + 1 < count && divider_in_doubt(edit->doc, block, lines.at[dividers[chosen]])) ||
        ends_in_stray_divider(edit->doc, block)) {
        buf_printf(&edit->error,
                   "it is unclear which " TAUGHT_DIVIDER " line divides block %zu.\n"
                   "Copy the old lines exactly, and use one divider. ",
                   number);
        describe_closest(&edit->error, edit->doc, block->search);
        return false;
    }
    if (block->places.starts.len == 1 &&
        (block->places.match == MATCH_EXACT || block->places.match == MATCH_LOOSE))
        strip_replacement_numbers(edit->doc, block->places.starts.at[0], &block->replace);
    EACH(line, block->search)
        block->hash = str_hash(*line, block->hash);
    return true;
}

static void add_splice(struct edit *edit, const struct block *block, size_t start, size_t number)
{
    const struct document *doc = edit->doc;
    bool part = block->places.match == MATCH_PART;
    size_t line = part ? doc_line_of(doc, start) : start;
    struct splice splice =
        part ? (struct splice){ start, start + block->part.len, join(doc, block->replace, line) }
             : rewrite_lines(doc, line, block->search,
                             pair_lines(doc->arena, block->search, block->replace));

    splice.number = number;
    PUSH(doc->arena, edit->splices, splice);
    buf_printf(&edit->how, "block %zu: %s, at line %zu\n", number,
               block->search.len ? match_names[block->places.match] : "an empty file", line + 1);
}

/* `equal` blocks search for the same lines, and this is the one at `rank` among them. */
static bool place_block(struct edit *edit, const struct block *block, size_t number, size_t rank,
                        size_t equal)
{
    const struct places *places = &block->places;

    if (!block->search.len && !edit->doc->text.len) {
        add_splice(edit, block, 0, number);
    } else if (!block->search.len) {
        buf_printf(&edit->error,
                   "block %zu searches for nothing, which suits only an empty file.\n"
                   "Give the lines next to which the new ones belong.",
                   number);
    } else if (!places->match) {
        buf_printf(&edit->error, "block %zu does not match the file.\n", number);
        describe_closest(&edit->error, edit->doc, block->search);
    } else if (places->starts.len > equal) {
        buf_printf(&edit->error, "block %zu fits several places, at ", number);
        describe_places(&edit->error, edit->doc, places);
        buf_puts(&edit->error, ".\nAdd neighbouring lines until it fits only the one you mean.");
    } else {
        /* With too few places, two blocks land on one, which edit_settle() refuses. */
        add_splice(edit, block, places->starts.at[MIN(rank, places->starts.len - 1)], number);
    }
    return !edit->error.len;
}

bool edit_add_diff(struct edit *edit, struct str diff)
{
    enum { MAX_BLOCKS = 2000, PLACES_SHOWN = 6 };
    struct arena *arena = edit->doc->arena;
    struct blocks written = { 0 };

    if (!blocks_parse(arena, diff, &written, &edit->error))
        return false;
    if (written.len > MAX_BLOCKS) {
        buf_printf(&edit->error, "the diff has more than %d blocks.\nSend it in parts.",
                   MAX_BLOCKS);
        return false;
    }

    struct block *blocks = NEW_ARRAY(arena, struct block, written.len);

    for (size_t i = 0; i < written.len; i++) {
        if (!read_block(edit, written.at[i], i + 1, written.len + PLACES_SHOWN, &blocks[i]))
            return false;
        /* A block that is sure to fail spares the search for the others. */
        if ((blocks[i].search.len && !blocks[i].places.match) ||
            blocks[i].places.starts.len > written.len)
            return place_block(edit, &blocks[i], i + 1, 0, 1);
    }
    for (size_t i = 0; i < written.len; i++) {
        size_t rank = 0, equal = 0;

        for (size_t j = 0; j < written.len; j++) {
            bool alike =
                blocks[j].hash == blocks[i].hash && blocks[j].places.match != MATCH_NUMBERED;

            equal += alike || j == i;
            rank += alike && j < i;
        }
        if (!place_block(edit, &blocks[i], i + 1, rank, equal))
            return false;
    }
    return true;
}

bool edit_add_replacement(struct edit *edit, struct str old_text, struct str new_text)
{
    const struct document *doc = edit->doc;
    size_t number = edit->splices.len + 1;

    old_text = doc_without_bom(doc, old_text);
    new_text = doc_without_bom(doc, new_text);
    struct block block = {
        .search = split_lines(doc->arena, old_text),
        .replace = split_lines(doc->arena, new_text),
        .part = doc_adapt(doc, 0, old_text),
    };

    if (old_text.len)
        block.places = locate_text(doc, block.part, false, 6);
    if (block.places.starts.len == 1) {
        size_t start = block.places.starts.at[0];

        PUSH(doc->arena, edit->splices,
             (struct splice){ start, start + block.part.len,
                              doc_adapt(doc, doc_line_of(doc, start), new_text), number });
        return true;
    }
    if (!block.places.match)
        locate(doc, &block, 6);
    return place_block(edit, &block, number, 0, 1);
}

bool edit_add_insertion(struct edit *edit, long long line, struct str text)
{
    const struct document *doc = edit->doc;
    struct lines none = { 0 };

    if (line < 1 || (size_t)line > doc->line_count + 1) {
        buf_printf(&edit->error, "it has %zu lines, so nothing can go before line %lld.",
                   doc->line_count, line);
        return false;
    }
    PUSH(doc->arena, edit->splices,
         rewrite_lines(doc, line - 1, none,
                       pair_lines(doc->arena, none, split_lines(doc->arena, text))));
    return true;
}

bool edit_settle(struct edit *edit, const char *unit)
{
    const struct splice *clash = splices_sort(&edit->splices);

    if (clash)
        buf_printf(&edit->error, "%s %zu overlaps %s %zu at line %zu.\nMerge them into one.", unit,
                   clash->number, unit, clash[-1].number, doc_line_of(edit->doc, clash->start) + 1);
    return !clash;
}
