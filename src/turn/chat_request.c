#include "turn/chat_request.h"

#include "generated/messages.h"
#include "host/shell.h"
#include "transcript/pruning.h"

#define DEFAULT_MAX_RETRY_DELAY_MS 60000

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

/* pi's own bash says nothing of a tool that an extension has put in its place. */
static const cJSON *bash_path(const cJSON *json)
{
    return json_has_string(json_get(json, "replacedTools"), "bash") ? NULL
                                                                    : json_get(json, "bashPath");
}

/* A subagent's tools may run on another machine, so do not trust the local disk. */
static void locate_tools(struct host *host, struct arena *arena, const cJSON *json)
{
    const cJSON *replaced = json_get(json, "replacedTools");
    bool unknown = json_get_bool(json, "unknownSession");

    if (unknown)
        workspace_set_cwd(&host->workspace, arena,
                          cwd_in_prompt(arena, str(host->system), host->workspace.cwd));
    host->workspace.files_elsewhere =
        unknown || json_has_string(replaced, "edit") || json_has_string(replaced, "write");
    host->workspace.shell_elsewhere = host->workspace.files_elsewhere ||
                                      json_has_string(replaced, "bash") ||
                                      json_has_string(replaced, "powershell");
    if (cJSON_IsString(bash_path(json)))
        host_set_bash(arena, host, bash_path(json)->valuestring);
}

/* pi declares its bash tool even where it has found no bash. */
static const cJSON *usable_tools(struct arena *arena, const cJSON *json)
{
    const cJSON *tools = json_get(json, "tools");

    return cJSON_IsNull(bash_path(json)) ? tools_without_bash(arena, tools) : tools;
}

/*
 * An external request is one that an extension makes itself, or a subagent's that has none of pi's
 * tools. It keeps its own prompt and tools.
 */
static bool is_external_request(const cJSON *json)
{
    return json_get_bool(json, "direct") ||
           (json_get_bool(json, "unknownSession") && !declares_pi_tool(json_get(json, "tools")));
}

failure_t host_read_settings(struct host *host, struct job *job, const cJSON *json)
{
    size_t plan_mode, approval = 0, web;
    failure_t failure = setting_read(&job->arena, &job->config, &setting_mode, json, &plan_mode);

    failure = failure ? failure
                      : setting_read(&job->arena, &job->config, &setting_approve, NULL, &approval);
    host->plan_mode = plan_mode;
    host->approval = (enum approval)approval;

    /* Only the extension uses the web setting, but a misspelt value is reported here. */
    return failure ? failure : setting_read(&job->arena, &job->config, &setting_web, NULL, &web);
}

static struct chat_params read_params(const cJSON *json)
{
    return (struct chat_params){
        .model = json_get(json, "model"),
        .model_id = json_get_string(json_get(json, "model"), "id"),
        .session_id = json_get_string(json, "sessionId"),
        .reasoning = json_get_string(json, "reasoning"),
        .cache_retention = json_get_string(json, "cacheRetention"),
        .temperature = json_get(json, "temperature"),
        .tool_choice = json_get(json, "toolChoice"),
        .sampling = json_get(json, "samplingParams"),
        .max_tokens = json_get_count(json, "maxTokens"),
        .max_retry_delay_ms = json_get_number(json, "maxRetryDelayMs", DEFAULT_MAX_RETRY_DELAY_MS),
        .has_rules_hook = json_has_string(json_get(json, "hooks"), "rules"),
        .has_payload_hook = json_has_string(json_get(json, "hooks"), "payload"),
        .has_events_hook = json_has_string(json_get(json, "hooks"), "events"),
    };
}

failure_t host_read(struct host *host, struct job *job, const cJSON *json)
{
    const char *cwd = json_get_string(json, "cwd");

    if (!path_is_absolute(str(cwd).ptr))
        return msg_bad_chat_request(&job->arena);
    *host = (struct host){
        .workspace = workspace_new(&job->arena, &job->config, cwd),
        .model = json_get_string(json_get(json, "model"), "id"),
        .system = json_get_string(json, "system"),
        .has_hook = !json_get_bool(json, "unknownSession"),
        .can_ask = json_get_bool(json, "canAsk"),
        .annotations = json_get(json, "annotations"),
        .indirect_tools = json_get(json, "indirectTools"),
        .remembered = json_get(json, "remembered"),
        .jobs = background_jobs_read(&job->arena, json_get(json, "jobs")),
        .no_calls = same(json_get_string(json, "toolChoice"), "none"),
        .env = job->config.env,
    };
    host->workspace.files = json_get(json, "files");
    host->workspace.no_disk = json_get(json, "files");
    locate_tools(host, &job->arena, json);
    return NULL;
}

static struct messages read_messages(struct arena *arena, const cJSON *json, const char *key)
{
    struct messages messages = messages_read(arena, json_get(json, key));

    if (json_get(json, "typedAt"))
        messages_mark_added(&messages, json_get_number(json, "typedAt", 0));
    return messages;
}

failure_t chat_request_read(struct chat_request *request, struct job *job, const cJSON *json)
{
    struct messages messages = read_messages(&job->arena, json, "messages");

    *request = (struct chat_request){
        .params = read_params(json),
        .session_open_id = str(json_get_string(json, "sessionOpenId")).ptr,
        .prompts = json_get(json, "prompts"),
        .transcript = { &request->toolset, messages },
        .unpruned = { &request->toolset, messages },
    };
    if (host_read(&request->host, job, json) || !request->host.model || !messages.len)
        return msg_bad_chat_request(&job->arena);
    request->host.toolset = &request->toolset;
    if (is_external_request(json))
        toolset_init_external(&request->toolset, &job->arena, json_get(json, "tools"));
    else
        toolset_init(&request->toolset, &job->arena, usable_tools(&job->arena, json));
    if (json_get(json, "unpruned")) {
        request->unpruned.messages = read_messages(&job->arena, json, "unpruned");
        pruning_link(&request->transcript.messages, &request->unpruned);
    }
    return request->toolset.empty || request->toolset.external
               ? NULL
               : host_read_settings(&request->host, job, json);
}
