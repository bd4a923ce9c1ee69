/* The handlers that change one file. */
#include "change/save.h"
#include "edit/resolve.h"
#include "generated/messages.h"
#include "route/handlers.h"
#include "route/route_args.h"

bool handle_whole_file(struct handling *handling)
{
    return save_whole(handling, handling_text(handling, "path"),
                      str(handling_text(handling, "content")));
}

bool handle_search_replace(struct handling *handling)
{
    return save_part(handling, &(struct partial_change){ handling_text(handling, "path"),
                                                         handling_text(handling, "diff") });
}

/* Renames the members of one of `edits` from the tool's parameters to the route's arguments. */
static const cJSON *entry_as_args(const struct handling *handling, const cJSON *entry)
{
    const struct tool *tool = handling->bound->tool;
    cJSON *args = json_object(handling->arena);

    JSON_EACH(member, cJSON_IsObject(entry) ? entry : NULL) {
        const struct param *param = tool_param(tool, str(member->string));

        EACH(arg, handling->route->args)
            if (param && sole_param(tool, arg) == param && !cJSON_IsNull(member))
                json_add(handling->arena, args, arg->name, member);
    }
    return args;
}

/* Adds the replacement or insertion in `args` to `changes`. Returns a refusal, or NULL. */
static const char *add_change(struct arena *arena, const cJSON *args, bool everywhere,
                              struct changes *changes)
{
    const cJSON *line = json_get(args, "line"), *all = json_get(args, "all");
    const char *old_text = json_get_string(args, "old"), *new_text = json_get_string(args, "new");

    if (!new_text)
        return msg_no_new_text(arena);
    if (line && str(old_text).len)
        return msg_text_and_line(arena);
    if (!line && !old_text)
        return msg_half_pair(arena);

    struct change change = change_of_text(arena, str(old_text), str(new_text));

    change.everywhere = everywhere;
    if (all)
        parse_bool(str(json_as_text(arena, all)), &change.everywhere);
    if (line)
        change.line = json_get_count(args, "line") ? json_get_count(args, "line") : NOT_FOUND;
    if (line && same(json_as_text(arena, line), json_get_string(args, "append")))
        change.line = LINE_AFTER_LAST;
    change.everywhere &= !line;
    PUSH(arena, *changes, change);
    return NULL;
}

static const char *add_entry(const struct handling *handling, const cJSON *entry,
                             struct changes *changes)
{
    struct arena *arena = handling->arena;
    const cJSON *args = entry_as_args(handling, entry);
    const char *path = json_get_string(args, "path");

    if (path && !path_same(path_resolve(&handling->host->workspace, arena, path),
                           path_resolve(&handling->host->workspace, arena,
                                        handling_text(handling, "path"))))
        return msg_entry_elsewhere(arena);
    if (!json_get_string(args, "new"))
        return msg_half_pair(arena);
    return add_change(arena, args, json_get_bool(handling->args, "all"), changes);
}

bool handle_text_edit(struct handling *handling)
{
    struct arena *arena = handling->arena;
    const cJSON *args = handling->args, *edits = json_get(args, "edits");
    const char *new_text = json_get_string(args, "new"), *failure = NULL;
    bool says_where = *handling_text(handling, "old") || json_get(args, "line");
    struct partial_change change = { handling_text(handling, "path") };

    if (edits && !cJSON_IsArray(edits))
        failure = add_entry(handling, edits, &change.changes);
    JSON_EACH(entry, cJSON_IsArray(edits) ? edits : NULL)
        failure = failure ? failure : add_entry(handling, entry, &change.changes);
    if (!failure && !change.changes.len && new_text && !says_where)
        return save_new(handling, change.path, str(new_text), msg_file_has_content(arena));
    if (!failure && (says_where || str(new_text).len || !change.changes.len))
        failure = add_change(arena, args, false, &change.changes);
    return failure ? save_refuse(handling, change.path, failure) : save_part(handling, &change);
}
