#include "turn/chat_request.h"

#include <stdlib.h>

#include "transcript/recall.h"

static const char *read_messages(const struct job *job, const cJSON *request, struct arena *arena,
                                 struct messages *messages)
{
    const char *flaw = NULL;

    if (job->packed.len)
        flaw = messages_unpack(arena, buf_str(&job->packed), messages);
    else
        *messages = messages_from_json(arena, json_get(request, "messages"));
    return flaw ? format(arena,
                         "pi-cline cannot read the messages: they are %s. Go back with /tree, or "
                         "run /new.",
                         flaw)
                : NULL;
}

static struct sightings recall(void *context)
{
    struct chat_request *conversation = context;

    if (!conversation->recalled) {
        struct sightings *sightings = NEW(conversation->arena, struct sightings);

        *sightings = transcript_recall(conversation->arena, &conversation->transcript,
                                       conversation->pending);
        conversation->recalled = sightings;
    }
    return *conversation->recalled;
}

/* pi tells a provider nothing of a subagent's session, but names its cwd in the system prompt. */
static const char *cwd_in_prompt(struct arena *arena, struct str system, const char *otherwise)
{
    struct str last = { 0 };

    EACH(lead, spec_pi.cwd_after) {
        struct str rest = system, line;

        for (size_t at; (at = str_find(rest, str(*lead))) != NOT_FOUND;) {
            struct str after = rest = str_from(rest, at + strlen(*lead));

            if (str_split(&after, '\n', &line) && str_starts(line, "/") &&
                (!last.len || line.ptr > last.ptr))
                last = line;
        }
    }
    return last.len ? str_dup(arena, last) : otherwise;
}

/* The tools of a session that the extension does not know may be any. */
static void locate_tools(struct host *host, struct arena *arena, const cJSON *request)
{
    const cJSON *replaced = json_get(request, "replacedTools");
    bool unknown = json_get_bool(request, "unknownSession");

    if (unknown)
        host->workspace.cwd = cwd_in_prompt(arena, str(host->system), host->workspace.cwd);
    host->workspace.files_elsewhere =
        unknown || json_has_string(replaced, "edit") || json_has_string(replaced, "write");
    host->workspace.shell_elsewhere =
        host->workspace.files_elsewhere || json_has_string(replaced, "bash");
}

/* A subagent with pi's tools is an agent like any other; one with only its own is not ours to
 * prompt. */
static bool is_guest(const cJSON *request)
{
    return json_get_bool(request, "direct") || (json_get_bool(request, "unknownSession") &&
                                                !declares_pi_tool(json_get(request, "tools")));
}

bool chat_request_read(struct chat_request *conversation, struct job *job, const cJSON *request)
{
    const cJSON *model = json_get(request, "model");
    const char *cwd = json_get_string(request, "cwd");
    struct messages messages;
    const char *problem = read_messages(job, request, &job->arena, &messages);

    if (!problem && (!json_get_string(model, "id") || !messages.len || !str_starts(str(cwd), "/")))
        problem = "A chat request needs a model with an id, messages and an absolute cwd.";
    if (problem) {
        job_fail(job, problem);
        return false;
    }
    *conversation = (struct chat_request){
        .json = request,
        .model = model,
        .host = {
            .toolset = &conversation->toolset,
            .workspace = {
                .cwd = cwd,
                .home = str(getenv("HOME")).ptr,
                .search_path = config_search_path(&job->arena, &job->config),
                .files = json_get(request, "files"),
                .no_disk = json_get(request, "files"),
            },
            .system = json_get_string(request, "system"),
            .no_task_lists = json_get_bool(request, "noTaskLists"),
            .keeps_mixed_endings = json_get_bool(request, "keepsMixedEndings"),
            .no_calls = same(json_get_string(request, "toolChoice"), "none"),
            .env = job->config.env,
            .recall = recall,
            .context = conversation,
        },
        .transcript = { &conversation->toolset, messages },
        .arena = &job->arena,
    };
    locate_tools(&conversation->host, &job->arena, request);
    (is_guest(request) ? toolset_init_guest : toolset_init)(&conversation->toolset, &job->arena,
                                                            json_get(request, "tools"));
    return true;
}
