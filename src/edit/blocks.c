#include "edit/blocks.h"

#include "edit/markup.h"
#include "spec/string_list.h"

/* For each start marker, the end marker that balances it, or 0. Blocks that are content nest. */
static size_t *pair_markers(struct arena *arena, struct lines lines)
{
    size_t *ends = NEW_ARRAY(arena, size_t, lines.len);
    VEC(size_t) open = { 0 };

    for (size_t i = 0; i < lines.len; i++) {
        if (is_start_marker(lines.at[i], open.len))
            PUSH(arena, open, i);
        else if (open.len && is_end_marker(lines.at[i]))
            ends[open.at[--open.len]] = i;
    }
    return ends;
}

static struct lines without_last(struct lines lines, size_t count)
{
    for (lines.len -= count; lines.len && str_is_blank(LAST(lines));)
        lines.len--;
    return lines;
}

/* `block` less the closing tag that a model took for its end marker, if it ends in one. */
static struct lines without_closing_tag(struct lines block)
{
    struct lines rest = without_last(block, block.len && is_diff_tag(LAST(block), false));

    if (!rest.len || !is_diff_tag(LAST(rest), true))
        return block;
    rest.len--;
    EACH(line, rest)
        if (is_diff_tag(*line, true) || is_diff_tag(*line, false))
            return block; /* the file has such tags */
    return rest;
}

/* Without its end marker, a block ends where the next one starts. Returns that line. */
static size_t end_open_block(struct lines lines, size_t start, struct lines *block,
                             unsigned *leniencies)
{
    size_t end = start + 1;

    while (end < lines.len && !is_start_marker(lines.at[end], true))
        end++;

    struct lines written = without_last((struct lines){ lines.at + start + 1, end - start - 1 }, 0);

    *block = without_closing_tag(written);

    /* Accept an end marker that lacks the word REPLACE. */
    if (block->len && run_of(LAST(*block), "+>") >= MAX(str_trim_end(LAST(*block)).len, 5))
        block->len--;
    *leniencies |= block->len < written.len ? EDIT_LENIENT_END_MARKER : 0;
    return end;
}

static bool has_divider(struct lines block)
{
    EACH(line, block)
        if (divider_len(*line))
            return true;
    return false;
}

/* Roo Code puts the diffs of several files into one call. */
static bool names_a_file(struct str line)
{
    return contains_any(line, spec_edits.path_tags);
}

struct edit_error blocks_parse(struct arena *arena, struct str diff, struct blocks *blocks,
                               unsigned *leniencies)
{
    struct lines lines = split_lines(arena, diff), block = { 0 };
    const size_t *ends = pair_markers(arena, lines);
    bool text_since_block = false;

    for (size_t i = 0; i < lines.len; i++) {
        struct str line = lines.at[i];

        if (is_start_marker(line, false)) {
            bool closed = ends[i];

            block = (struct lines){ lines.at + i + 1, closed ? ends[i] - i - 1 : 0 };
            i = closed ? ends[i] : end_open_block(lines, i, &block, leniencies) - 1;
            PUSH(arena, *blocks, block);
            if (!has_divider(block))
                return (struct edit_error){ EDIT_ERROR_NO_DIVIDER, .number = blocks->len };
            if (!closed && run_of(LAST(block), "+>") >= 5)
                return (struct edit_error){ EDIT_ERROR_NO_END_MARKER, .number = blocks->len };
            text_since_block = false;
        } else if (divider_len(line) || (is_end_marker(line) && text_since_block)) {
            return (struct edit_error){ EDIT_ERROR_STRAY_MARKER, .line = i + 1 };
        } else if (blocks->len && names_a_file(line)) {
            return (struct edit_error){ EDIT_ERROR_OTHER_FILE };
        } else if (!str_is_blank(line) && !is_end_marker(line) && !str_starts(line, "```")) {
            if (block.len && divider_len(LAST(block)) && !is_diff_tag(line, true) &&
                !is_diff_tag(line, false))
                return (struct edit_error){ EDIT_ERROR_LINES_AFTER_END, .number = blocks->len };
            text_since_block = true;
        }
    }
    return (struct edit_error){ blocks->len ? EDIT_ERROR_NONE : EDIT_ERROR_NO_BLOCK };
}

void blocks_write(struct buf *out, struct str search, struct str replace)
{
    buf_printf(out, TAUGHT_START "\n%.*s%s" TAUGHT_DIVIDER "\n%.*s%s" TAUGHT_END "\n",
               STR_ARG(search), search.len && !str_ends(search, "\n") ? "\n" : "", STR_ARG(replace),
               replace.len && !str_ends(replace, "\n") ? "\n" : "");
}
