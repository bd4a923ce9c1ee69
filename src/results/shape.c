#include "results/shape.h"

#include "results/log.h"
#include "results/nested.h"
#include "results/read.h"
#include "results/search.h"

struct shaped_result result_shape(struct arena *arena, const struct workspace *workspace,
                                  const struct tool_result *result)
{
    struct shaped_result unchanged = { 0 };

    if (result->search)
        return shape_search(arena, workspace, result);
    if (result->nested)
        return shape_nested(arena, workspace, result);

    if (same(result->tool, "bash"))
        return log_shape(arena, workspace, result);

    if (same(result->tool, "read") && !result->fetched)
        return read_shape(arena, workspace, result);

    return unchanged;
}

const char *shaped_content(struct arena *arena, const struct shaped_result *shaped)
{
    struct buf content = buf_new(arena);

    if (!shaped->text)
        return NULL;
    buf_puts(&content, shaped->text);
    if (shaped->advice)
        buf_printf(&content, "\n%s", shaped->advice);
    if (shaped->status)
        buf_printf(&content, "\n\n%s", shaped->status);
    return content.ptr;
}
