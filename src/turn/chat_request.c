#include "turn/chat_request.h"

#include "generated/messages.h"
#include "transcript/file_ops.h"

static struct file_history recall(void *context)
{
    struct chat_request *request = context;

    if (!request->recalled) {
        struct file_history *history = NEW(request->arena, struct file_history);

        *history = transcript_file_history(request->arena, &request->transcript, request->pending);
        request->recalled = history;
    }
    return *request->recalled;
}

/* pi tells a provider nothing of a subagent's session, but names its cwd in the system prompt. */
static const char *cwd_in_prompt(struct arena *arena, struct str system, const char *otherwise)
{
    struct str last = { 0 };

    EACH(words, spec_pi.cwd_after) {
        struct str lead = str(*words), rest = system, line;

        for (size_t at; (at = str_find(rest, lead)) != NOT_FOUND;) {
            struct str after = rest = str_from(rest, at + lead.len);

            if (str_split(&after, '\n', &line) && path_is_absolute(line.ptr) &&
                (!last.len || line.ptr > last.ptr))
                last = line;
        }
    }
    return last.len ? str_dup(arena, last) : otherwise;
}

/* The tools of a session that the extension does not know may be any. */
static void locate_tools(struct host *host, struct arena *arena, const cJSON *json)
{
    const cJSON *replaced = json_get(json, "replacedTools");
    bool unknown = json_get_bool(json, "unknownSession");

    if (unknown)
        host->workspace.cwd = cwd_in_prompt(arena, str(host->system), host->workspace.cwd);
    host->workspace.files_elsewhere =
        unknown || json_has_string(replaced, "edit") || json_has_string(replaced, "write");
    host->workspace.shell_elsewhere =
        host->workspace.files_elsewhere || json_has_string(replaced, "bash");
}

/*
 * A subagent with pi's tools is an agent like any other; one
 * with only its own is not ours to prompt.
 */
static bool is_external_request(const cJSON *json)
{
    return json_get_bool(json, "direct") ||
           (json_get_bool(json, "unknownSession") && !declares_pi_tool(json_get(json, "tools")));
}

static failure_t read_settings(struct host *host, struct job *job, const cJSON *json)
{
    size_t plan_mode, approval = 0, web;
    failure_t failure = setting_read(&job->arena, &job->config, &setting_mode, json, &plan_mode);

    failure = failure ? failure
                      : setting_read(&job->arena, &job->config, &setting_approve, NULL, &approval);
    host->plan_mode = plan_mode;
    host->approval = (enum approval)approval;

    /* The extension acts on this one, and would pass over a misspelling in silence. */
    return failure ? failure : setting_read(&job->arena, &job->config, &setting_web, NULL, &web);
}

failure_t chat_request_read(struct chat_request *request, struct job *job, const cJSON *json)
{
    const cJSON *model = json_get(json, "model");
    const char *cwd = json_get_string(json, "cwd");
    struct messages messages = messages_read(&job->arena, json_get(json, "messages"));

    if (!json_get_string(model, "id") || !messages.len || !path_is_absolute(str(cwd).ptr))
        return msg_bad_chat_request(&job->arena);
    if (json_get(json, "typedAt"))
        messages_mark_added(&messages, json_get_number(json, "typedAt", 0));
    *request = (struct chat_request){
        .json = json,
        .model = model,
        .model_id = json_get_string(model, "id"),
        .host = {
            .toolset = &request->toolset,
            .workspace = workspace_new(&job->arena, &job->config, cwd),
            .model = json_get_string(model, "id"),
            .has_widgets = json_get_bool(json, "widgets"),
            .system = json_get_string(json, "system"),
            .no_task_lists = json_get_bool(json, "noTaskLists"),
            .keeps_mixed_endings = json_get_bool(json, "keepsMixedEndings"),
            .can_ask = json_get_bool(json, "canAsk"),
            .no_rules = json_get_bool(json, "noContextFiles"),
            .no_calls = same(json_get_string(json, "toolChoice"), "none"),
            .env = job->config.env,
            .recall = recall,
            .context = request,
        },
        .transcript = { &request->toolset, messages },
        .arena = &job->arena,
    };
    request->host.workspace.files = json_get(json, "files");
    request->host.workspace.no_disk = json_get(json, "files");
    locate_tools(&request->host, &job->arena, json);
    (is_external_request(json) ? toolset_init_external : toolset_init)(
        &request->toolset, &job->arena, json_get(json, "tools"));
    return request->toolset.empty || request->toolset.external
               ? NULL
               : read_settings(&request->host, job, json);
}

bool chat_request_has_hook(const struct chat_request *request, const char *name)
{
    return json_has_string(json_get(request->json, "hooks"), name);
}
