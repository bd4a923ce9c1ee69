#include "edit/diff.h"

#include "base/path.h"
#include "edit/blocks.h"
#include "edit/markup.h"
#include "edit/patch.h"

/* Bounds the work on a block that is mostly lines of "=". */
#define MAX_DIVIDERS 32

/* Roo Code leads a half of a block with ":start_line:12" and a line of dashes. */
static size_t take_line_hint(struct lines *half)
{
    struct lines rest = *half;
    long long line = 0;

    for (struct str value; rest.len; rest.at++, rest.len--) {
        if (is_line_hint(rest.at[0], HINT_START, &value))
            str_to_int(value, &line);
        else if (!is_line_hint(rest.at[0], HINT_END, &value))
            break;
    }
    if (rest.len < half->len && rest.len && str_is(str_trim(rest.at[0]), HINT_RULE)) {
        rest.at++;
        rest.len--;
    }
    *half = rest;
    return line > 0 ? (size_t)line : 0;
}

static struct change divide_at(struct lines lines, size_t divider)
{
    struct change block = {
        FORM_BLOCK,
        .search = { lines.at, divider },
        .replace = { lines.at + divider + 1, lines.len - divider - 1 },
    };

    block.line = take_line_hint(&block.search);
    take_line_hint(&block.replace);
    return block;
}

static struct matches try_block(struct edit *edit, struct change block)
{
    return block.search.len ? match_change(&edit->matcher, &block, 0, 2) : (struct matches){ 0 };
}

/* Whether the line taken as the divider may instead be content that the search got wrong. */
static bool divider_is_ambiguous(const struct document *doc, const struct matches *matches,
                                 struct str divider)
{
    size_t after = matches->spans.len == 1 && !matches->part ? matches->spans.at[0].end : NOT_FOUND;

    return after < doc->line_count && divider_len(doc_line(doc, after)) == divider_len(divider);
}

/* Of several lines of "=", the divider is the one that gives the longest search the file holds. */
static bool read_block(struct edit *edit, const char *path, struct lines lines,
                       struct change *block)
{
    size_t dividers[MAX_DIVIDERS] = { 0 }, count = 0, chosen;
    struct matches matches = { 0 };
    bool taught = false;

    for (size_t i = 0; i < lines.len; i++)
        taught |= is_taught_divider(lines.at[i]);
    for (size_t i = 0; i < lines.len && count < MAX_DIVIDERS; i++)
        if (taught ? is_taught_divider(lines.at[i]) : divider_len(lines.at[i]))
            dividers[count++] = i;
    chosen = MAX(count, 1);
    do {
        *block = divide_at(lines, dividers[--chosen]);
        if (count > 1)
            matches = try_block(edit, *block);
    } while (chosen && !matches.spans.len);

    /* Models repeat the divider in place of the end marker, or before it. */
    if (block->replace.len && is_taught_divider(LAST(block->replace)) &&
        !is_heading_rule(path, block->replace, block->replace.len - 1)) {
        block->replace.len--;
        edit->leniencies |= EDIT_LENIENT_END_MARKER;
    }
    return chosen + 1 >= count ||
           !divider_is_ambiguous(edit->doc, &matches, lines.at[dividers[chosen]]);
}

static bool read_as_patch(struct edit *edit, const char *path, struct str diff,
                          struct changes *changes)
{
    struct patch patch = { 0 };

    edit->error = patch_parse(edit->doc->arena, diff, path, &patch);
    if (edit->error.code)
        return false;

    const struct patch_file *file = patch.files.at;
    struct arena *arena = edit->doc->arena;

    *changes = file->hunks;
    if (patch.files.len > 1 || file->kind != PATCH_UPDATE || file->move_to.len ||
        !path_same(path_name(path_normalized(arena, str_dup(arena, file->path))),
                   path_name(path_normalized(arena, str(path).ptr))))
        edit->error.code = EDIT_ERROR_OTHER_FILE;
    return !edit->error.code;
}

bool diff_read(struct edit *edit, const char *path, struct str diff, struct changes *changes)
{
    struct blocks blocks = { 0 };

    edit->error = blocks_parse(edit->doc->arena, diff, &blocks, &edit->leniencies);
    if (edit->error.code == EDIT_ERROR_NO_BLOCK && looks_like_patch(diff))
        return read_as_patch(edit, path, diff, changes);
    if (blocks.len > MAX_CHANGES)
        edit->error.code = EDIT_ERROR_TOO_MANY;
    for (size_t i = 0; i < blocks.len && !edit->error.code; i++) {
        struct change block;

        if (!read_block(edit, path, blocks.at[i], &block))
            edit->error = (struct edit_error){ EDIT_ERROR_UNCLEAR_DIVIDER, FORM_BLOCK, i + 1,
                                               .search = block.search };
        PUSH(edit->doc->arena, *changes, block);
    }
    return !edit->error.code;
}
