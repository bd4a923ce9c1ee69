#include "edit/blocks.h"

#define START "------- SEARCH"
#define END "+++++++ REPLACE"
#define FORM "Write each block as:\n" START "\nold lines\n" TAUGHT_DIVIDER "\nnew lines\n" END

/* Two or more of `signs`, then `word`, perhaps with a ">" after it. */
static bool is_marker(struct str line, const char *signs, const char *word)
{
    size_t run = 0;

    line = str_trim_end(line);
    while (run < line.len && strchr(signs, line.ptr[run]))
        run++;
    line = str_trim(str_from(line, run));
    line.len -= str_ends(line, ">");
    return run >= 2 && str_is(line, word);
}

static bool is_start(struct str line)
{
    return is_marker(line, "-<", "SEARCH");
}

/* With two signs only, a line of SQL or a comment could pass for an end marker. */
static bool is_end(struct str line)
{
    return is_marker(line, "+>", "REPLACE") && line.ptr[2] != ' ';
}

size_t divider_len(struct str line)
{
    line = str_trim_end(line);
    for (size_t i = 0; i < line.len; i++)
        if (line.ptr[i] != '=')
            return 0;
    return line.len >= 3 ? line.len : 0;
}

/* For each start marker, the end marker that balances it, or 0. Blocks nest when they are content.
 */
static size_t *pair_markers(struct arena *arena, struct lines lines)
{
    size_t *ends = NEW_ARRAY(arena, size_t, lines.len);
    VEC(size_t) open = { 0 };

    for (size_t i = 0; i < lines.len; i++) {
        if (is_start(lines.at[i]))
            PUSH(arena, open, i);
        else if (open.len && is_end(lines.at[i]))
            ends[open.at[--open.len]] = i;
    }
    return ends;
}

static bool check_block(struct lines block, size_t number, struct buf *error)
{
    EACH(line, block)
        if (divider_len(*line))
            return true;
    buf_printf(error, "block %zu has no " TAUGHT_DIVIDER " line.\n" FORM, number);
    return false;
}

bool blocks_parse(struct arena *arena, struct str diff, struct blocks *blocks, struct buf *error)
{
    struct lines lines = split_lines(arena, diff);
    const size_t *ends = pair_markers(arena, lines);
    bool text_since_block = false;

    for (size_t i = 0; i < lines.len; i++) {
        if (is_start(lines.at[i])) {
            /* Without its end marker, a block ends where the next one starts. */
            size_t end = ends[i] ? ends[i] : i + 1;

            while (!ends[i] && end < lines.len && !is_start(lines.at[end]))
                end++;

            struct lines block = { lines.at + i + 1, end - i - 1 };

            while (!ends[i] && block.len && str_is_blank(LAST(block)))
                block.len--;
            PUSH(arena, *blocks, block);
            if (!check_block(block, blocks->len, error))
                return false;
            i = ends[i] ? end : end - 1;
            text_since_block = false;
        } else if (divider_len(lines.at[i]) || (is_end(lines.at[i]) && text_since_block)) {
            buf_printf(error, "line %zu of the diff is a marker outside any block.\n" FORM, i + 1);
            return false;
        } else {
            text_since_block |= !str_is_blank(lines.at[i]) && !is_end(lines.at[i]);
        }
    }
    if (!blocks->len)
        buf_puts(error, "the diff holds no block.\n" FORM);
    return blocks->len;
}

void blocks_write(struct buf *out, struct str search, struct str replace)
{
    buf_printf(out, START "\n%.*s%s" TAUGHT_DIVIDER "\n%.*s%s" END "\n", STR_ARG(search),
               search.len && !str_ends(search, "\n") ? "\n" : "", STR_ARG(replace),
               replace.len && !str_ends(replace, "\n") ? "\n" : "");
}
