#include "plan/blocking_call.h"

#include "edit/patch.h"

static void add_path(struct arena *arena, const struct host *host, cJSON *paths, struct str path)
{
    if (path.len)
        json_add_string(arena, paths, NULL,
                        path_resolve(&host->workspace, arena, str_dup(arena, path)));
}

/* The absolute paths that an edit changes. Empty for any other call, or if they are uncertain. */
static const cJSON *edited_files(struct arena *arena, const struct host *host,
                                 const struct bound_call *bound)
{
    cJSON *paths = json_array(arena);

    if (!bound->tool || !tool_only_edits(bound->tool) || bound->doubted)
        return paths;
    JSON_EACH(value, bound->values) {
        const struct param *param = tool_param(bound->tool, str(value->string));
        struct str text = str(cJSON_GetStringValue(value));
        struct patch patch = { 0 };

        if (param->type == TYPE_PATH)
            add_path(arena, host, paths, text);
        if (bound->tool->routes.at->handler != HANDLER_PATCH || !TRAITS(param).body)
            continue;
        if (patch_parse(arena, text, NULL, &patch).code)
            return json_array(arena);
        EACH(file, patch.files) {
            add_path(arena, host, paths, file->path);
            add_path(arena, host, paths, file->move_to);
        }
    }
    return paths;
}

static bool are_apart(const cJSON *these, const cJSON *those)
{
    JSON_EACH(path, these)
        if (json_has_string(those, path->valuestring))
            return false;
    return json_first(these) && json_first(those);
}

const struct bound_call *blocking_call(struct arena *arena, const struct host *host,
                                       const struct plan *plan, const struct bound_call *bound)
{
    const cJSON *files = NULL;

    /* A refused call is never blocked, so that the model hears its own refusal. */
    if (bound->refusal || bound->answer || (is_harmless(bound->tool) && !bound->tool->ends_turn))
        return NULL;
    for (const struct bound_call *earlier = plan->calls.at; earlier < bound; earlier++) {
        if (earlier->status && bound->tool->ends_turn)
            return earlier;
        if (earlier->status != CALL_FAILED)
            continue;
        files = files ? files : edited_files(arena, host, bound);
        if (!are_apart(files, edited_files(arena, host, earlier)))
            return earlier;
    }
    return NULL;
}
