#include "change/simulate.h"

#include "edit/entries.h"
#include "generated/messages.h"

bool simulate_call(struct workspace *workspace, struct arena *arena, const char *tool,
                   const cJSON *args, const char **output)
{
    const char *path = str(json_get_string(args, "path")).ptr, *content = NULL;
    struct str text;

    *output = msg_simulated_failed(arena);
    if (same(tool, "write"))
        content = json_get_string(args, "content");
    else if ((!same(tool, "read") && !same(tool, "edit")) ||
             disk_read(workspace, arena, path, &text))
        return false;
    else if (same(tool, "edit"))
        content = entries_apply(arena, json_get(args, "edits"), &text) ? text.ptr : NULL;
    else
        return (*output = text.ptr);
    if (!content)
        return false;

    /* Lookups find the first member of a name, so the newest goes in front. */
    cJSON *files = json_object(arena);

    json_add_string(arena, files, path_resolve(workspace, arena, path), content);
    JSON_EACH(file, workspace->files)
        json_add(arena, files, file->string, file);
    workspace->files = files;
    *output = msg_simulated_saved(arena);
    return true;
}
