#include "turn/conversation.h"

#include <stdlib.h>

static const char *read_messages(const struct job *job, const cJSON *request, struct arena *scratch,
                                 struct messages *messages)
{
    const char *flaw = NULL;

    if (job->packed.len)
        flaw = messages_unpack(scratch, buf_str(&job->packed), messages);
    else
        *messages = messages_from_json(scratch, json_get(request, "messages"));
    return flaw ? format(scratch,
                         "pi-cline cannot read the messages: they are %s. Go back with /tree, or "
                         "run /new.",
                         flaw)
                : NULL;
}

bool conversation_read(struct conversation *conversation, struct job *job, const cJSON *request,
                       struct arena *scratch)
{
    const cJSON *model = json_get(request, "model");
    const char *cwd = json_get_string(request, "cwd");
    struct messages messages;
    const char *problem = read_messages(job, request, scratch, &messages);

    if (!problem && (!json_get_string(model, "id") || !messages.len || !str_starts(str(cwd), "/")))
        problem = "A chat request needs a model with an id, messages and an absolute cwd.";
    if (problem) {
        job_fail(job, problem);
        return false;
    }
    *conversation = (struct conversation){
        .request = request,
        .model = model,
        .host = {
            .toolset = &conversation->toolset,
            .cwd = cwd,
            .home = str(getenv("HOME")).ptr,
            .system = json_get_string(request, "system"),
            .search_path = config_search_path(&job->arena, &job->config),
            .files = json_get(request, "files"),
            .no_disk = json_get(request, "files"),
            .no_task_lists = json_get_bool(request, "noTaskLists"),
        },
        .transcript = { &conversation->toolset, messages },
    };
    toolset_init(&conversation->toolset, &job->arena, json_get(request, "tools"));
    return true;
}
