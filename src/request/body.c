#include "request/body.h"

#include "base/limits.h"
#include "generated/messages.h"
#include "request/functions.h"
#include "request/history.h"
#include "request/system.h"

/* The members that the user cannot override, since we could not read the reply otherwise. */
static bool is_reserved(const char *member)
{
    return same(member, "messages") || same(member, "model") || same(member, "stream");
}

static cJSON *make_head(struct arena *arena, const struct chat_params *params,
                        const struct chat_body *body, const cJSON *functions)
{
    const cJSON *users = params->sampling;
    cJSON *head = json_object(arena);

    json_add_string(arena, head, "model", params->model_id);
    json_add_flag(arena, head, "stream", true);
    json_add_flag(arena, json_add_object(arena, head, "stream_options"), "include_usage", true);
    json_add(arena, head, "tools", functions);
    json_add(arena, head, "tool_choice", functions ? params->tool_choice : NULL);
    request_options_add_members(arena, &body->options, params, body->tokens, head);
    JSON_EACH(member, cJSON_IsObject(users) ? users : NULL)
        if (!is_reserved(member->string))
            head = json_with(arena, head, member->string, member);
    return head;
}

failure_t body_check_size(struct arena *arena, size_t bytes)
{
    return bytes > MAX_REQUEST_BYTES ? msg_request_too_large(arena, .mib = MAX_REQUEST_BYTES / MIB)
                                     : NULL;
}

failure_t body_build(struct arena *arena, const struct body_source *source,
                     struct model_quirks quirks, struct chat_body *body)
{
    bool native = source->state->native;
    struct json_writer writer = { &body->json, .ceiling = MAX_REQUEST_BYTES };
    struct history_source history_source = {
        .host = source->host,
        .system = system_prompt(arena, source->host, native),
        .model = source->params->model_id,
        .options = &body->options,
        .next = source->state,
        .functions = native ? request_functions(arena, source->host) : NULL,
    };

    *body = (struct chat_body){
        buf_new(arena),
        .options = request_options_make(arena, source->config, source->params, quirks),
    };

    /* The messages go first, since the output limit depends on their size. */
    jw_begin_object(&writer, NULL);
    jw_begin_array(&writer, "messages");

    struct history_facts history = request_history(&writer, source->transcript, &history_source);

    jw_end_array(&writer);

    body->tokens = history.tokens;
    body->prefix = native ? str_hash_hex(arena, history.hash) : NULL;
    JSON_EACH(member, make_head(arena, source->params, body, history_source.functions))
        jw_tree(&writer, member->string, member);
    jw_end_object(&writer);
    return body_check_size(arena, body->json.len);
}
