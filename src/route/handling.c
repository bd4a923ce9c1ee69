#include "route/handling.h"

#include "edit/entries.h"
#include "generated/messages.h"
#include "plan/schema_coerce.h"

/* The file op of a call of pi's read, edit or write. */
static struct file_op file_op_of(const struct handling *handling, const char *tool,
                                 const cJSON *args)
{
    const struct workspace *workspace = &handling->host->workspace;
    const char *path = json_get_string(args, "path");
    struct file_op op = { .kind = same(tool, "read")    ? FILE_OP_READ
                                  : same(tool, "edit")  ? FILE_OP_EDITED
                                  : same(tool, "write") ? FILE_OP_WRITTEN
                                                        : FILE_OP_NONE };
    struct arena scratch = { 0 };
    struct str content;

    if (!op.kind || !path)
        return (struct file_op){ 0 };
    op.path = path_opened_by(workspace, handling->arena, tool, path);
    if (op.kind == FILE_OP_READ)
        return op;
    disk_read(workspace, &scratch, op.path, &content);
    op.before = fingerprint(handling->arena, content);
    if (op.kind == FILE_OP_EDITED)
        entries_apply(&scratch, json_get(args, "edits"), &content);
    if (op.kind == FILE_OP_WRITTEN)
        content = str(json_get_string(args, "content"));
    op.after = fingerprint(handling->arena, content);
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
    handling->action.meta.op = file_op_of(handling, tool, args);
    return true;
}

bool handling_refuse(struct handling *handling, const char *text)
{
    handling->action = (struct action){ ACTION_REFUSE, .text = text };
    return true;
}

void handling_affects(struct handling *handling, enum effect_kind kind, const char *path)
{
    struct effect file = { kind, path_resolve(&handling->host->workspace, handling->arena, path) };

    PUSH(handling->arena, handling->files, file);
}

const char *handling_text(const struct handling *handling, const char *name)
{
    return str(json_get_string(handling->args, name)).ptr;
}

void handling_explain(struct handling *handling, const char *line)
{
    buf_printf(&handling->why, "%s\n", line);
}
