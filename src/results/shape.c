#include "results/shape.h"

#include "results/listed.h"
#include "results/log.h"
#include "results/read.h"
#include "results/search.h"
#include "shell/status.h"

static bool has_status_one(struct arena *arena, struct str text)
{
    EACH(status, spec_logs.exit_statuses)
        if (str_is(str_last_field(text, '\n'), format(arena, "%s 1", *status)))
            return true;
    return false;
}

/* A "no", such as that of a grep without a match, keeps its status line but is no failure. */
static struct shaped_result command_shape(struct arena *arena, const struct workspace *workspace,
                                          const struct tool_result *result)
{
    struct shaped_result shaped = shape_typed_search(arena, workspace, result);
    const char *command = str(json_get_string(result->args, "command")).ptr;

    if (!shaped.text)
        shaped = log_shape(arena, workspace, result);
    if (result->failed && has_status_one(arena, result->text) &&
        shell_status_is_answer(arena, shell_of_tool(result->tool), command, result->text)) {
        shaped.text = shaped.text ? shaped.text : str_dup(arena, result->text);
        shaped.failed = false;
    }
    return shaped;
}

struct shaped_result result_shape(struct arena *arena, const struct workspace *workspace,
                                  const struct tool_result *result)
{
    struct shaped_result unchanged = { 0 };

    if (result->search)
        return shape_search(arena, workspace, result);
    if (result->nested)
        return shape_nested(arena, workspace, result);

    if (shell_of_tool(result->tool))
        return command_shape(arena, workspace, result);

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
