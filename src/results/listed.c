#include "results/listed.h"

#include "generated/messages.h"
#include "shell/calls.h"
#include "workspace/clineignore.h"
#include "workspace/disk.h"

#define LONGEST_PATH 1024

struct filter {
    struct arena *arena;
    const struct workspace *workspace;
    struct clineignore list;
    VEC(const char *) folders; /* to which a path in the output may be relative */
    const char *repository;    /* the root of the paths in a diff, if the command may print one */
    bool is_typed;             /* the model typed the command, so only quoted lines are dropped */
};

/* A script's listings are filtered too. Of a typed command, only what prints lines of files is. */
static void add_command_folders(struct filter *filter, const struct tool_result *result)
{
    struct shell_calls calls =
        shell_calls(filter->arena, filter->workspace, shell_of_tool(result->tool),
                    str(json_get_string(result->args, "command")).ptr);

    EACH(call, calls) {
        const char *cwd = call->cwd ? call->cwd : filter->workspace->cwd;
        const struct shell_command *previous = call > calls.at ? call[-1].command : NULL;
        bool reads_pipe = previous && previous->join == SHELL_PIPE && !call->is_inner;
        bool quotes_files = call->program->does == DOES_READS && !reads_pipe &&
                            !shell_has_option(call, call->program->looks_with);

        if (call->program->files == FILES_REVISIONS)
            filter->repository = path_repository_root(filter->arena, cwd);
        if (!strings_have(spec_explore.search_programs, str(call->name)) ||
            (filter->is_typed && !quotes_files))
            continue;
        PUSH(filter->arena, filter->folders, cwd);

        /* Only ls leaves out the folder that it was given. */
        EACH(operand, call->operands) {
            const char *path = shell_path(filter->arena, filter->workspace, call->cwd, *operand);

            if (path && same(call->name, "ls") &&
                disk_leads_to_folder(filter->workspace, filter->arena, path))
                PUSH(filter->arena, filter->folders, path);
        }
    }
}

/* The absolute path of the existing file that the output may call `name`, or NULL. */
static const char *find_file(const struct filter *filter, struct arena *arena, const char *name)
{
    EACH(folder, filter->folders) {
        const char *path =
            path_resolve(filter->workspace, arena,
                         path_is_absolute(name) ? name : path_join(arena, *folder, name));

        if (disk_has(filter->workspace, arena, path))
            return path;
    }
    return NULL;
}

static bool is_listed(const struct filter *filter, struct arena *arena, const char *path)
{
    bool is_folder = disk_leads_to_folder(filter->workspace, arena, path);

    /* A folder has no lines to quote: "dist: all" is from a Makefile. */
    if (is_folder && filter->is_typed)
        return false;
    return clineignore_hides(&filter->list, path, is_folder) ||
           clineignore_hides(&filter->list, path_real(filter->workspace, arena, path), is_folder);
}

/*
 * The length of the listed path that `line` is or starts with, as in "path:1:text" and
 * "path-2-text"; or 0. The longest path that exists decides, so that "dist" hides no "dist-b/a".
 */
static size_t listed_path_len(const struct filter *filter, struct str line)
{
    struct arena scratch = { 0 };
    const char *path = NULL;
    size_t end = MIN(line.len, LONGEST_PATH) + 1;

    while (!path && --end)
        if (end == line.len || strchr(":-\r", line.ptr[end]))
            path = find_file(filter, &scratch, str_dup(&scratch, str_slice(line, 0, end)));
    if (path && !is_listed(filter, &scratch, path))
        end = 0;
    arena_release(&scratch);
    return end;
}

/* Whether `line` is a diff's "--- a/path" or "+++ b/path" for a listed file, which may be gone. */
static bool heads_listed_diff(const struct filter *filter, struct str line)
{
    struct str path, prefix;

    if (!filter->repository || !(str_starts(line, "--- ") || str_starts(line, "+++ ")))
        return false;
    line = str_from(line, strlen("--- "));
    if (!str_split(&line, '/', &prefix) || !str_split(&line, '\t', &path))
        return false;

    const char *name = str_dup(filter->arena, str_without_suffix(path, "\""));

    return clineignore_hides(&filter->list, path_join(filter->arena, filter->repository, name),
                             false);
}

/* Whether `line` has the form of those under a file's name: "12:text", "13-text" or "--". */
static bool is_under_heading(struct str line)
{
    size_t digits = 0;

    while (digits < line.len && is_digit(line.ptr[digits]))
        digits++;
    return str_is(line, "--") || (digits && digits < line.len && strchr(":-", line.ptr[digits]));
}

/* NULL if there is nothing to drop. */
static const char *without_listed(const struct filter *filter, struct str output)
{
    struct buf kept = buf_new(filter->arena);
    bool in_file = false, in_diff = false;

    for (struct str rest = output, line; str_split(&rest, '\n', &line);) {
        size_t path_len = listed_path_len(filter, line);
        bool is_kept_name = filter->is_typed && path_len == line.len;

        in_file = path_len || (in_file && is_under_heading(line));
        in_diff = (in_diff && line.len && strchr(" +-@\\", line.ptr[0])) ||
                  heads_listed_diff(filter, line);
        if (!in_diff && (!in_file || is_kept_name))
            buf_add(&kept, (struct str){ line.ptr, rest.ptr - line.ptr });
    }
    return kept.len < output.len ? kept.ptr : NULL;
}

struct shaped_result shape_nested(struct arena *arena, const struct workspace *workspace,
                                  const struct tool_result *result)
{
    struct filter filter = { arena, workspace, clineignore_load(arena, workspace) };
    const char *path = json_get_string(result->args, "path");

    if (!filter.list.files.len || same(result->tool, "read"))
        return (struct shaped_result){ 0 };
    if (shell_of_tool(result->tool))
        add_command_folders(&filter, result);
    else
        PUSH(arena, filter.folders,
             path_opened_by(workspace, arena, result->tool, path ? path : "."));
    return (struct shaped_result){
        .text = without_listed(&filter, result->output.len ? result->output : result->text),
        .failed = result->failed,
    };
}

struct shaped_result shape_typed_search(struct arena *arena, const struct workspace *workspace,
                                        const struct tool_result *result)
{
    struct filter filter = { arena, workspace, clineignore_load(arena, workspace),
                             .is_typed = true };

    if (filter.list.files.len)
        add_command_folders(&filter, result);

    const char *kept =
        filter.folders.len || filter.repository ? without_listed(&filter, result->text) : NULL;

    /* The note comes first, since pi's notice of a cut and its status are sought at the end. */
    return (struct shaped_result){
        .text = kept ? format(arena, "%s\n%s", msg_listed_left_out(arena), kept) : NULL,
        .failed = result->failed,
    };
}
