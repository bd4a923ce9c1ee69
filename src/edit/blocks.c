#include "edit/blocks.h"

#define START "------- SEARCH"
#define END "+++++++ REPLACE"
#define FORM "Write each block as:\n" START "\nold lines\n" TAUGHT_DIVIDER "\nnew lines\n" END

static size_t run_of(struct str line, const char *signs)
{
    size_t run = 0;

    while (run < line.len && strchr(signs, line.ptr[run]))
        run++;
    return run;
}

/* The longer the run of signs, the less a line could be anything else, such as an SQL comment. */
static bool is_marker(struct str line, const char *signs, size_t fewest, const char *word)
{
    size_t run = run_of(line, signs);

    line = str_trim(str_from(line, run));
    line.len -= str_ends(line, ">");
    return run >= fewest && (run >= 5 ? str_is_nocase(line, word) : str_is(line, word));
}

static bool is_start(struct str line, bool inside_block)
{
    return is_marker(line, "-<", inside_block ? 3 : 2, "SEARCH");
}

static bool is_end(struct str line)
{
    return is_marker(line, "+>", 3, "REPLACE") || is_marker(line, "-<", 5, "REPLACE");
}

size_t divider_len(struct str line)
{
    line = str_trim_end(line);
    for (size_t i = 0; i < line.len; i++)
        if (line.ptr[i] != '=')
            return 0;
    return line.len >= 3 ? line.len : 0;
}

/*
 * For each start marker, the end marker that balances it, or
 * 0. Blocks nest when they are content.
 */
static size_t *pair_markers(struct arena *arena, struct lines lines)
{
    size_t *ends = NEW_ARRAY(arena, size_t, lines.len);
    VEC(size_t) open = { 0 };

    for (size_t i = 0; i < lines.len; i++) {
        if (is_start(lines.at[i], open.len))
            PUSH(arena, open, i);
        else if (open.len && is_end(lines.at[i]))
            ends[open.at[--open.len]] = i;
    }
    return ends;
}

static bool refuse_block(struct buf *error, size_t number, const char *problem)
{
    buf_printf(error, "block %zu %s.\n" FORM, number, problem);
    return false;
}

/* Without its end marker, a block ends where the next one starts. Returns that line. */
static size_t end_open_block(struct lines lines, size_t start, struct lines *block)
{
    size_t end = start + 1;

    while (end < lines.len && !is_start(lines.at[end], true))
        end++;
    *block = (struct lines){ lines.at + start + 1, end - start - 1 };
    while (block->len && str_is_blank(LAST(*block)))
        block->len--;

    /* An end marker that lacks only its word. */
    if (block->len && run_of(LAST(*block), "+>") >= MAX(str_trim_end(LAST(*block)).len, 5))
        block->len--;
    return end;
}

static bool has_divider(struct lines block)
{
    EACH(line, block)
        if (divider_len(*line))
            return true;
    return false;
}

bool blocks_parse(struct arena *arena, struct str diff, struct blocks *blocks, struct buf *error)
{
    struct lines lines = split_lines(arena, diff), block = { 0 };
    const size_t *ends = pair_markers(arena, lines);
    bool text_since_block = false;

    for (size_t i = 0; i < lines.len; i++) {
        struct str line = lines.at[i];

        if (is_start(line, false)) {
            bool closed = ends[i];

            block = (struct lines){ lines.at + i + 1, closed ? ends[i] - i - 1 : 0 };
            i = closed ? ends[i] : end_open_block(lines, i, &block) - 1;
            PUSH(arena, *blocks, block);
            if (!has_divider(block))
                return refuse_block(error, blocks->len, "has no " TAUGHT_DIVIDER " line");
            if (!closed && run_of(LAST(block), "+>") >= 5)
                return refuse_block(error, blocks->len, "has no proper end marker");
            text_since_block = false;
        } else if (divider_len(line) || (is_end(line) && text_since_block)) {
            buf_printf(error, "line %zu of the diff is a marker outside any block.\n" FORM, i + 1);
            return false;
        } else if (!str_is_blank(line) && !is_end(line) && !str_starts(line, "```")) {
            if (block.len && divider_len(LAST(block)))
                return refuse_block(error, blocks->len, "has its new lines after its end marker");
            text_since_block = true;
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
