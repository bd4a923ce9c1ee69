#include "route/handling.h"

#include "generated/messages.h"
#include "plan/schema_coerce.h"

/*
 * Records a read with a hash of the file, by which a later write can tell that the file has
 * changed.
 */
static struct file_op read_op(const struct handling *handling, const char *path)
{
    struct file_op op = { FILE_OP_READ, path_opened_by(&handling->host->workspace, handling->arena,
                                                       "read", path) };
    struct arena scratch = { 0 };
    struct str content;

    disk_read(&handling->host->workspace, &scratch, op.path, &content);
    op.before = op.after = fingerprint(handling->arena, content);
    arena_release(&scratch);
    return op;
}

bool handling_call(struct handling *handling, const char *tool, const cJSON *args)
{
    const cJSON *declaration = toolset_declaration(handling->host->toolset, tool);
    const struct tool *own = handling->bound->tool;
    struct schema_error error;

    args = schema_coerce(handling->arena,
                         own->schema ? own->schema : json_get(declaration, "parameters"), args,
                         &error);
    if (!args)
        return handling_refuse(
            handling, msg_mistake_bad_value(handling->arena, .tool = handling->bound->name,
                                            .param = error.key, .expected = error.expected));
    handling->action = (struct action){ ACTION_CALL, .tool = tool, .args = args };
    if (same(tool, "read") && json_get_string(args, "path"))
        handling->action.meta.op = read_op(handling, json_get_string(args, "path"));
    return true;
}

bool handling_refuse(struct handling *handling, const char *text)
{
    handling->action = (struct action){ ACTION_REFUSE, .text = text };
    return true;
}

const char *handling_text(const struct handling *handling, const char *name)
{
    return str(json_get_string(handling->args, name)).ptr;
}

void handling_explain(struct handling *handling, const char *line)
{
    buf_printf(&handling->why, "%s\n", line);
}
