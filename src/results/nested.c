#include "results/nested.h"

#include "shell/calls.h"
#include "workspace/clineignore.h"
#include "workspace/disk.h"

#define LONGEST_PATH 1024

struct filter {
    struct arena *arena;
    const struct workspace *workspace;
    struct clineignore list;
    VEC(const char *) folders; /* to which a path in the output may be relative */
};

static void add_command_folders(struct filter *filter, enum shell shell, const char *command)
{
    struct shell_calls calls = shell_calls(filter->arena, filter->workspace, shell, command);

    EACH(call, calls) {
        if (!strings_have(spec_explore.search_programs, str(call->name)))
            continue;
        PUSH(filter->arena, filter->folders, call->cwd ? call->cwd : filter->workspace->cwd);

        /* Only ls leaves out the folder that it was given. */
        EACH(operand, call->operands) {
            const char *path = shell_path(filter->arena, filter->workspace, call->cwd, *operand);

            if (path && same(call->name, "ls") &&
                disk_leads_to_folder(filter->workspace, filter->arena, path))
                PUSH(filter->arena, filter->folders, path);
        }
    }
}

static bool is_listed(const struct filter *filter, struct arena *arena, const char *name)
{
    const struct workspace *workspace = filter->workspace;

    EACH(folder, filter->folders) {
        const char *path = path_resolve(
            workspace, arena, path_is_absolute(name) ? name : path_join(arena, *folder, name));

        if (!disk_has(workspace, arena, path))
            continue;

        bool is_folder = disk_leads_to_folder(workspace, arena, path);

        if (clineignore_hides(&filter->list, path, is_folder) ||
            clineignore_hides(&filter->list, path_real(workspace, arena, path), is_folder))
            return true;
    }
    return false;
}

/* Whether `line` is a listed path, or starts with one, as "path:1:text" and "path-2-text" do. */
static bool names_listed_file(const struct filter *filter, struct str line)
{
    struct arena scratch = { 0 };
    bool listed = false;

    for (size_t end = 1; end <= MIN(line.len, LONGEST_PATH) && !listed; end++)
        if (end == line.len || strchr(":-\r", line.ptr[end]))
            listed = is_listed(filter, &scratch, str_dup(&scratch, str_slice(line, 0, end)));
    arena_release(&scratch);
    return listed;
}

/* Whether `line` has the form of those under a file's name: "12:text", "13-text" or "--". */
static bool is_under_heading(struct str line)
{
    size_t digits = 0;

    while (digits < line.len && is_digit(line.ptr[digits]))
        digits++;
    return str_is(line, "--") || (digits && digits < line.len && strchr(":-", line.ptr[digits]));
}

struct shaped_result shape_nested(struct arena *arena, const struct workspace *workspace,
                                  const struct tool_result *result)
{
    struct filter filter = { arena, workspace, clineignore_load(arena, workspace) };
    const char *path = json_get_string(result->args, "path");
    struct str output = result->output.len ? result->output : result->text;
    struct buf kept = buf_new(arena);
    bool dropping = false;

    if (!filter.list.files.len || same(result->tool, "read"))
        return (struct shaped_result){ 0 };
    if (shell_of_tool(result->tool))
        add_command_folders(&filter, shell_of_tool(result->tool),
                            str(json_get_string(result->args, "command")).ptr);
    else
        PUSH(arena, filter.folders,
             path_opened_by(workspace, arena, result->tool, path ? path : "."));

    for (struct str rest = output, line; str_split(&rest, '\n', &line);) {
        dropping = (dropping && is_under_heading(line)) || names_listed_file(&filter, line);
        if (!dropping)
            buf_add(&kept, (struct str){ line.ptr, rest.ptr - line.ptr });
    }
    return (struct shaped_result){ .text = kept.len < output.len ? kept.ptr : NULL,
                                   .failed = result->failed };
}
