#include "transcript/rebuild.h"

#include "edit/blocks.h"
#include "plan/bind.h"

static bool uses_handler(const struct tool *tool, enum handler handler)
{
    EACH(route, tool->routes)
        if (route->handler == handler)
            return true;
    return false;
}

/* pi's edit becomes a diff, so that the history shows the tool that the model is taught. */
static void edits_as_diff(struct arena *arena, const struct toolset *toolset, struct call *call)
{
    struct buf diff = buf_new(arena);

    JSON_EACH(edit, json_get(call->args, "edits"))
        blocks_write(&diff, str(json_get_string(edit, "oldText")),
                     str(json_get_string(edit, "newText")));
    EACH(tool, spec_tools) {
        if (diff.len && uses_handler(tool, HANDLER_SEARCH_REPLACE) &&
            tool_param_of_type(tool, TYPE_PATH) && tool_param_of_type(tool, TYPE_DIFF) &&
            toolset_find(toolset, str(tool->name)) == tool) {
            cJSON *args = json_object(arena);

            json_add(arena, args, tool_param_of_type(tool, TYPE_PATH)->name,
                     json_get(call->args, "path"));
            json_add_string(arena, args, tool_param_of_type(tool, TYPE_DIFF)->name, diff.ptr);
            *call = (struct call){ tool, tool->name, .args = args };
            return;
        }
    }
}

bool rebuild_call(struct arena *arena, const struct toolset *toolset,
                  const struct content_block *block, struct function_call *written,
                  const char **header)
{
    struct call call = { .args = block->arguments };
    struct bound_call bound = { .name = "reply", .values = json_object(arena) };

    call_name(&call, arena, toolset, str(block->name));
    if (same(call.name, NOTICE_TOOL)) {
        *header = bound_header(arena, &bound);
        return false;
    }
    if (call.tool && uses_handler(call.tool, HANDLER_TEXT_EDIT))
        edits_as_diff(arena, toolset, &call);

    bound.tool = call.tool;
    bound.name = call.tool ? call.tool->name : call.name;
    JSON_EACH(arg, cJSON_IsObject(call.args) ? call.args : NULL) {
        const struct param *param = call.tool ? tool_param(call.tool, str(arg->string)) : NULL;

        json_add(arena, bound.values, param ? param->name : arg->string, arg);
    }
    *header = bound_header(arena, &bound);

    written->name = bound.name;
    written->arguments = json_print(arena, bound.values);
    written->valid = true;
    return true;
}
