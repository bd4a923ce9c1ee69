/* The handlers that resolve an edit against a file and hand it to pi's edit, write or bash. */
#include <errno.h>

#include "dispatch/handlers.h"
#include "edit/excerpt.h"
#include "edit/patch.h"

static bool declared(const struct handling *handling, const char *tool)
{
    return toolset_declaration(handling->host->toolset, tool);
}

static bool refuse(struct handling *handling, const char *path, const char *reason)
{
    return handling_refuse(handling, "%s was not changed: %s", path, reason);
}

static const char *unreadable(int error)
{
    switch (error) {
    case ENOENT:
        return "there is no such file.";
    case EILSEQ:
        return "it is not UTF-8 text, and editing it here would damage it.\nUse a command instead.";
    case EFBIG:
        return "it is larger than the limit of 32 MiB for edits.\nUse a command instead.";
    case EISDIR:
    case EINVAL:
        return "it is not a regular file.";
    default:
        return strerror(error);
    }
}

/* With `may_create`, a missing file opens as an empty one. False after a refusal. */
static bool open_edit(struct handling *handling, const char *path, bool may_create,
                      struct edit *edit)
{
    struct document *doc = NEW(handling->arena, struct document);
    struct str text;
    int error = host_read(handling->host, handling->arena, path, &text);

    if (error && (error != ENOENT || !may_create)) {
        refuse(handling, path, unreadable(error));
        return false;
    }
    doc_init(doc, handling->arena, text);
    *edit = edit_new(doc);
    return true;
}

static bool call_write(struct handling *handling, const char *path, struct str content)
{
    cJSON *args = json_object(handling->arena);

    if (!declared(handling, "write"))
        return refuse(handling, path, "this edit needs pi's write tool, which is switched off.");
    json_add_string(handling->arena, args, "path", path);
    json_add_string(handling->arena, args, "content", content.ptr);
    return handling_call(handling, "write", args);
}

static bool call_edit(struct handling *handling, const char *path, struct excerpt excerpt)
{
    struct arena *arena = handling->arena;
    cJSON *args = json_object(arena);

    json_add_string(arena, args, "path", path);

    cJSON *replacement = json_add_object(arena, json_add_array(arena, args, "edits"), NULL);

    json_add_string(arena, replacement, "oldText", excerpt.old_text.ptr);
    json_add_string(arena, replacement, "newText", excerpt.new_text.ptr);
    return handling_call(handling, "edit", args);
}

/* `resolved` says whether all of the edit's parts were found. */
static bool conclude(struct handling *handling, const char *path, struct edit *edit, bool resolved,
                     const char *unit)
{
    struct excerpt excerpt;

    buf_add(&handling->why, buf_str(&edit->how));
    if (!resolved || !edit_settle(edit, unit)) {
        bool missing = !host_exists(handling->host, handling->arena, path);

        return refuse(handling, path, missing ? unreadable(ENOENT) : edit->error.ptr);
    }

    struct str after = doc_apply(edit->doc, &edit->splices);

    if (str_eq(str_from(after, edit->doc->bom.len), edit->doc->text))
        return refuse(handling, path, "the new text is the same as the old.");
    if (declared(handling, "edit") && (edit->splices.len == 1 || !declared(handling, "write")) &&
        excerpt_for_pi(edit->doc, &edit->splices, &excerpt))
        return call_edit(handling, path, excerpt);
    return call_write(handling, path, after);
}

bool handle_search_replace(struct handling *handling)
{
    const char *path = str(json_get_string(handling->args, "path")).ptr;
    struct edit edit;

    if (!open_edit(handling, path, true, &edit))
        return true;
    return conclude(handling, path, &edit,
                    edit_add_diff(&edit, str(json_get_string(handling->args, "diff"))), "block");
}

static bool add_pairs(struct edit *edit, const cJSON *pairs)
{
    JSON_EACH(pair, pairs) {
        const char *old_text = json_get_string(pair, "oldText");
        const char *new_text = json_get_string(pair, "newText");

        if (!old_text || !new_text) {
            buf_puts(&edit->error, "each edit needs an oldText and a newText.");
            return false;
        }
        if (!edit_add_replacement(edit, str(old_text), str(new_text)))
            return false;
    }
    return true;
}

bool handle_text_edit(struct handling *handling)
{
    const cJSON *args = handling->args, *line = json_get(args, "line");
    const char *path = str(json_get_string(args, "path")).ptr;
    const char *old_text = json_get_string(args, "old"), *new_text = json_get_string(args, "new");
    struct edit edit;

    if (!new_text && (old_text || !json_get(args, "edits")))
        return refuse(handling, path, "the new text is missing.");
    if (line && str(old_text).len)
        return refuse(handling, path,
                      "give either text to replace or a line to insert at, not both.");
    if (!open_edit(handling, path, true, &edit))
        return true;
    if (new_text && !str(old_text).len && !line && !edit.doc->text.len)
        return call_write(handling, path, str(new_text));

    if (new_text && !str(old_text).len && !line)
        return refuse(handling, path,
                      "it exists, so give the text to replace or a line to insert at.");

    bool resolved = add_pairs(&edit, json_get(args, "edits"));

    if (resolved && new_text)
        resolved = line ? edit_add_insertion(&edit, (long long)line->valuedouble, str(new_text))
                        : edit_add_replacement(&edit, str(old_text), str(new_text));
    return conclude(handling, path, &edit, resolved, "edit");
}

/* One thing for pi to do. A move follows the update of its file, and so keeps the file's mode. */
struct patch_step {
    const struct patch_file *file;
    bool moves;
};

static const char *patch_path(const struct handling *handling, struct str path)
{
    return host_path_for_pi(handling->arena, str_dup(handling->arena, path));
}

static void add_path_word(struct buf *command, const struct handling *handling, const char *path)
{
    buf_putc(command, ' ');
    buf_add_shell_word(command, str(host_path_for_shell(handling->host, handling->arena, path)));
}

/* Deletes `path`, or moves it to `target`. */
static bool call_shell(struct handling *handling, const char *path, const char *target)
{
    struct arena *arena = handling->arena;
    struct buf command = buf_new(arena);
    cJSON *args = json_object(arena);
    const char *slash = target ? strrchr(target, '/') : NULL;

    if (!declared(handling, "bash"))
        return refuse(handling, path,
                      "deleting and moving need pi's bash tool, which is switched off.");
    if (!host_exists(handling->host, arena, path) || host_is_folder(handling->host, arena, path))
        return refuse(handling, path, unreadable(ENOENT));
    if (target && host_exists(handling->host, arena, target))
        return refuse(handling, path, format(arena, "%s exists already.", target));
    if (slash && slash > target) {
        buf_puts(&command, "mkdir -p --");
        add_path_word(&command, handling, str_dup(arena, (struct str){ target, slash - target }));
        buf_puts(&command, " && ");
    }
    buf_puts(&command, target ? "mv --" : "rm --");
    add_path_word(&command, handling, path);
    if (target)
        add_path_word(&command, handling, target);
    json_add_string(arena, args, "command", command.ptr);
    return handling_call(handling, "bash", args);
}

static bool take_step(struct handling *handling, struct patch_step step)
{
    const struct patch_file *file = step.file;
    const char *path = patch_path(handling, file->path);
    struct edit edit;

    if (step.moves || file->kind == PATCH_DELETE)
        return call_shell(handling, path, step.moves ? patch_path(handling, file->move_to) : NULL);
    if (file->kind == PATCH_ADD)
        return host_exists(handling->host, handling->arena, path)
                   ? refuse(handling, path, "it exists already, so it cannot be added.")
                   : call_write(handling, path, buf_str(&file->content));
    return !open_edit(handling, path, false, &edit) ||
           conclude(handling, path, &edit, edit_add_hunks(&edit, file), "hunk");
}

/* Records a path of the patch; false after a refusal. */
static bool claim_path(struct handling *handling, cJSON *claimed, struct str path)
{
    const char *resolved =
        host_resolve(handling->host, handling->arena, patch_path(handling, path));

    if (str_has_controls(path) || json_has_string(claimed, resolved))
        return !handling_refuse(handling, "The patch was not applied: it names %.*s %s.",
                                STR_ARG(path),
                                str_has_controls(path) ? "with control characters" : "twice");
    json_add_string(handling->arena, claimed, NULL, resolved);
    return true;
}

bool handle_patch(struct handling *handling)
{
    enum { MAX_FILES = 256 };
    struct arena *arena = handling->arena;
    struct buf error = buf_new(arena);
    struct patch patch = { 0 };
    cJSON *claimed = json_array(arena);
    VEC(struct patch_step) steps = { 0 };

    if (!patch_parse(arena, str(json_get_string(handling->args, "input")), &patch, &error))
        return handling_refuse(handling, "The patch was not applied: %s", error.ptr);
    if (patch.files.len > MAX_FILES)
        return handling_refuse(handling, "The patch was not applied: it has more than %d files.",
                               MAX_FILES);
    EACH(file, patch.files) {
        bool moves = file->move_to.len && !str_eq(file->move_to, file->path);

        if (!claim_path(handling, claimed, file->path) ||
            (moves && !claim_path(handling, claimed, file->move_to)))
            return true;
        if (!moves || file->hunks.len)
            PUSH(arena, steps, (struct patch_step){ file });
        if (moves)
            PUSH(arena, steps, (struct patch_step){ file, .moves = true });
    }
    if (handling->part >= steps.len)
        return false;

    /* Before the first step runs, every later one must be possible too. */
    for (size_t i = 1; !handling->part && i < steps.len; i++) {
        take_step(handling, steps.at[i]);
        if (handling->action.kind == ACTION_MISTAKE)
            return handling_refuse(handling, "%s\nNo part of the patch was applied.",
                                   handling->action.text);
    }
    take_step(handling, steps.at[handling->part]);
    handling->action.more = handling->action.kind == ACTION_CALL && handling->part + 1 < steps.len;
    return true;
}
