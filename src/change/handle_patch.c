/* The handlers for a patch, which becomes one pi call for each of its steps. */
#include <errno.h>

#include "base/limits.h"
#include "base/utf8.h"
#include "change/edit_report.h"
#include "change/heredoc.h"
#include "change/save.h"
#include "edit/patch.h"
#include "generated/messages.h"
#include "route/handlers.h"
#include "route/routes.h"
#include "shell/quote.h"
#include "workspace/mention_path.h"

#define MAX_PATCH_FILES 256

/*
 * One pi call of a patch. A file that is updated and moved takes two steps, the update first, so
 * that the file keeps its mode.
 */
struct patch_step {
    const struct patch_file *file;
    const char *path, *move_to;
};

struct patch_steps {
    struct patch_step *at;
    size_t len, cap;
};

static bool refuse_patch(struct handling *handling, const char *reason)
{
    return handling_refuse(handling, msg_patch_not_applied(handling->arena, .reason = reason));
}

static const char *shell_word(struct arena *arena, enum shell shell, const char *text)
{
    struct buf word = buf_new(arena);

    shell_add_word(&word, shell, text);
    return word.ptr;
}

/* The command that deletes the step's file, or moves it. */
static const char *file_command(struct arena *arena, const struct workspace *workspace,
                                enum shell shell, struct patch_step step)
{
    const struct file_commands *commands =
        shell == SHELL_POWERSHELL ? &spec_edits.powershell_commands : &spec_edits.commands;
    const char *path = shell_word(arena, shell, path_by_text(workspace, arena, step.path));

    if (!step.move_to)
        return FILL(arena, commands->remove, "path", path);

    const char *target = path_by_text(workspace, arena, step.move_to);

    return FILL(arena, commands->move, "path", path, "target", shell_word(arena, shell, target),
                "folder", shell_word(arena, shell, path_parent(arena, target)), "taken",
                shell_word(arena, shell, msg_target_exists(arena, .target = target)));
}

/* Why the file cannot be deleted or moved, going by our disk; or NULL. */
static const char *refusal_on_disk(const struct handling *handling, struct patch_step step)
{
    struct arena *arena = handling->arena;
    const struct workspace *workspace = &handling->host->workspace;
    const char *source = path_opened_by(workspace, arena, "write", step.path);

    if (!disk_has(workspace, arena, source))
        return report_unreadable(arena, ENOENT);
    if (disk_has_folder(workspace, arena, source))
        return report_unreadable(arena, EISDIR);
    if (step.move_to &&
        disk_has(workspace, arena, path_opened_by(workspace, arena, "write", step.move_to)))
        return msg_target_exists(arena, .target = step.move_to);
    return NULL;
}

static bool delete_or_move(struct handling *handling, struct patch_step step)
{
    struct arena *arena = handling->arena;
    const struct host *host = handling->host;
    const char *refusal = host->workspace.shell_elsewhere ? NULL : refusal_on_disk(handling, step);
    const struct builtin *tool = toolset_shell_tool(host->toolset);
    cJSON *args = json_object(arena);

    if (!tool)
        return save_refuse(handling, step.path, msg_needs_shell(arena));
    if (refusal)
        return save_refuse(handling, step.path, refusal);
    json_add_string(arena, args, "command",
                    file_command(arena, &host->workspace, tool->shell, step));
    return handling_call(handling, tool->name, args);
}

static bool take_step(struct handling *handling, struct patch_step step)
{
    if (step.move_to || step.file->kind == PATCH_DELETE)
        return delete_or_move(handling, step);
    if (step.file->kind == PATCH_ADD)
        return save_new(handling, step.path, buf_str(&step.file->content),
                        msg_file_exists(handling->arena));
    return save_part(handling, &(struct partial_change){ step.path, .changes = step.file->hunks,
                                                         .needs_file = true });
}

/*
 * Returns the path as pi takes it, and adds it to `claimed`. Refuses the patch and returns NULL if
 * the path is invalid or claimed already.
 */
static const char *claim_path(struct handling *handling, cJSON *claimed, const char *folder,
                              struct str written)
{
    struct arena *arena = handling->arena;
    const char *path =
        path_without_mention(&handling->host->workspace, arena, str_dup(arena, written));

    if (*folder && path_is_relative(path))
        path = path_join(arena, folder, path);
    path = path_for_pi(arena, path);

    const char *resolved = path_opened_by(&handling->host->workspace, arena, "write", path);
    bool is_claimed = false;

    JSON_EACH(earlier, claimed)
        is_claimed |= path_same(earlier->valuestring, resolved);
    if (str_has_controls(str(path)) || is_claimed) {
        const char *shown = utf8_one_line(arena, str(path), LONGEST_PATH_SHOWN);

        refuse_patch(handling, is_claimed ? msg_patch_path_twice(arena, .path = shown)
                                          : msg_patch_path_controls(arena, .path = shown));
        return NULL;
    }
    json_add_string(arena, claimed, NULL, resolved);
    return path;
}

/* Fills `steps`. False if the patch was refused. */
static bool list_steps(struct handling *handling, const struct patch *patch, const char *folder,
                       struct patch_steps *steps)
{
    cJSON *claimed = json_array(handling->arena);

    EACH(file, patch->files) {
        bool moves = file->move_to.len && !str_eq(file->move_to, file->path);
        const char *path = claim_path(handling, claimed, folder, file->path);
        const char *target =
            path && moves ? claim_path(handling, claimed, folder, file->move_to) : NULL;

        if (!path || (moves && !target))
            return false;
        if (!moves || file->hunks.len)
            PUSH(handling->arena, *steps, (struct patch_step){ file, path });
        if (moves)
            PUSH(handling->arena, *steps, (struct patch_step){ file, path, target });
    }
    return true;
}

static void record_effects(struct handling *handling, struct patch_step step)
{
    bool removes = step.move_to || step.file->kind == PATCH_DELETE;

    handling_affects(handling, removes ? EFFECT_DELETES : EFFECT_CHANGES, step.path);
    if (step.move_to)
        handling_affects(handling, EFFECT_CHANGES, step.move_to);
}

static bool apply_patch_in(struct handling *handling, struct str text, const char *folder)
{
    struct arena *arena = handling->arena;
    struct patch patch = { 0 };
    struct patch_steps steps = { 0 };
    struct edit_error error = patch_parse(arena, text, NULL, &patch);

    if (error.code)
        return refuse_patch(handling, report_edit_error(arena, &error));
    if (patch.files.len > MAX_PATCH_FILES)
        return refuse_patch(handling, msg_patch_too_many_files(arena, .limit = MAX_PATCH_FILES));
    if (!list_steps(handling, &patch, folder, &steps))
        return true;
    if (handling->part >= steps.len)
        return refuse_patch(handling, msg_patch_no_file(arena));

    /* The first part answers for all files, so that a patch is refused whole or not at all. */
    EACH(step, steps)
        if (!handling->part || step == &steps.at[handling->part])
            record_effects(handling, *step);
    handling->part_count = steps.len;
    take_step(handling, steps.at[handling->part]);
    handling->action.more = handling->action.kind == ACTION_CALL && handling->part + 1 < steps.len;
    return true;
}

bool handle_patch(struct handling *handling)
{
    return apply_patch_in(handling, str(handling_text(handling, "input")), "");
}

static bool is_listed(struct str word, struct str list)
{
    for (struct str item; str_split(&list, ' ', &item);)
        if (str_eq(item, word))
            return true;
    return false;
}

bool handle_patch_command(struct handling *handling)
{
    struct arena *arena = handling->arena;
    const struct route *route = route_with_handler(handling->host, HANDLER_PATCH);
    const char *folder = handling_text(handling, "cwd");
    struct heredoc heredoc;

    if (!route || !heredoc_parse(str(handling_text(handling, "command")), &heredoc) ||
        !is_listed(heredoc.program, str(handling_text(handling, "programs"))))
        return false;
    if (!heredoc.alone)
        return refuse_patch(handling, msg_patch_with_commands(arena));
    if (heredoc.folder.len) {
        const char *inner = str_dup(arena, heredoc.folder);

        folder = *folder && path_is_relative(inner) ? path_join(arena, folder, inner) : inner;
    }
    handling->route = route;
    return apply_patch_in(handling, heredoc.body, folder);
}
