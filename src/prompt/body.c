#include "prompt/body.h"

#include "prompt/functions.h"
#include "prompt/history.h"
#include "prompt/reasoning.h"
#include "prompt/system.h"

/* The subprocess could not read the reply to a request that had others. */
static bool is_reserved(const char *member)
{
    return same(member, "messages") || same(member, "model") || same(member, "stream");
}

static cJSON *make_head(struct arena *arena, const cJSON *request, const struct chat_body *body,
                        const cJSON *functions)
{
    const cJSON *users = json_get(request, "samplingParams");
    cJSON *head = json_object(arena);

    json_add(arena, head, "model", json_get(json_get(request, "model"), "id"));
    json_add_flag(arena, head, "stream", true);
    json_add_flag(arena, json_add_object(arena, head, "stream_options"), "include_usage", true);
    json_add(arena, head, "tools", functions);
    json_add(arena, head, "tool_choice", functions ? json_get(request, "toolChoice") : NULL);
    fitting_add_members(arena, &body->fitting, request, body->tokens, head);
    JSON_EACH(member, cJSON_IsObject(users) ? users : NULL)
        if (!is_reserved(member->string))
            head = json_with(arena, head, member->string, member);
    return head;
}

bool body_build(struct job *job, const struct chat_request *conversation,
                const struct turn_state *state, struct lessons lessons, struct chat_body *body)
{
    struct arena *arena = &job->arena;
    const struct host *host = &conversation->host;
    struct history_options options = {
        .toolset = host->toolset,
        .system = prompt_system(arena, host, state->native),
        .model = json_get_string(conversation->model, "id"),
        .fitting = &body->fitting,
        .next = state,
        .functions = state->native ? prompt_functions(arena, host) : NULL,
    };

    *body = (struct chat_body){
        buf_new(arena),
        .fitting = fitting_make(arena, &job->config, conversation->json, lessons),
    };
    buf_puts(&body->json, "{\"messages\":");

    size_t start = body->json.len;
    struct history_facts history = prompt_history(&body->json, &conversation->transcript, &options);
    size_t end = body->json.len;

    body->tokens = history.tokens;
    body->prefix = state->native ? prefix_name(arena, history.hash) : NULL;
    body->head = make_head(arena, conversation->json, body, options.functions);

    /* The head's members follow the messages: its opening brace becomes their comma. */
    json_write(&body->json, body->head);
    body->json.ptr[end] = ',';
    body->messages = str_slice(buf_str(&body->json), start, end);
    if (body->json.len > MAX_REQUEST_BYTES)
        job_fail(job, REQUEST_TOO_LARGE);
    return !job->finished;
}
