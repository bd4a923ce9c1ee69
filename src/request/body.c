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

static cJSON *make_body(struct arena *arena, const struct chat_params *params,
                        const struct chat_body *body, const cJSON *messages, const cJSON *functions)
{
    const cJSON *users = params->sampling;
    cJSON *json = json_member(arena, "messages", messages);

    json_add_string(arena, json, "model", params->model_id);
    json_add_flag(arena, json, "stream", true);
    json_add_flag(arena, json_add_object(arena, json, "stream_options"), "include_usage", true);
    json_add(arena, json, "tools", functions);
    json_add(arena, json, "tool_choice", functions ? params->tool_choice : NULL);
    request_options_add_members(arena, &body->options, params, body->tokens, json);
    JSON_EACH(member, cJSON_IsObject(users) ? users : NULL)
        if (!is_reserved(member->string))
            json = json_with(arena, json, member->string, member);
    return json;
}

failure_t body_check_size(struct arena *arena, size_t bytes)
{
    return bytes > MAX_REQUEST_BYTES ? msg_request_too_large(arena, .mib = MAX_REQUEST_BYTES / MIB)
                                     : NULL;
}

static void write_body(struct arena *arena, const struct body_source *source,
                       struct model_quirks quirks, struct chat_body *body)
{
    bool native = source->state->native;
    struct arena scratch = { 0 };
    struct history_source history_source = {
        .host = source->host,
        .system = system_prompt(arena, source->host, native),
        .model = source->params->model_id,
        .options = &body->options,
        .images = source->images,
        .next = source->state,
        .functions = native ? request_functions(arena, source->host) : NULL,
    };

    *body = (struct chat_body){
        buf_new(arena),
        .options = request_options_make(arena, source->config, source->params, quirks),
    };

    struct history history = request_history(&scratch, source->transcript, &history_source);

    body->tokens = history.tokens;
    body->prefix = native ? str_hash_hex(arena, history.hash) : NULL;
    json_write(&body->json, make_body(&scratch, source->params, body, history.messages,
                                      history_source.functions));
    arena_release(&scratch);
}

static bool is_known_too_large(const struct chat_body *body, size_t image_count)
{
    const struct model_quirks *quirks = &body->options.quirks;

    return (quirks->refused_bytes && body->json.len >= quirks->refused_bytes) ||
           (quirks->refused_images && image_count >= quirks->refused_images);
}

failure_t body_build(struct arena *arena, const struct body_source *source,
                     struct model_quirks quirks, struct chat_body *body)
{
    struct images *images = source->images;

    write_body(arena, source, quirks, body);
    while (body->options.images && images->kept > 1 && is_known_too_large(body, images->kept)) {
        images_drop_oldest(images);
        buf_release(&body->json);
        write_body(arena, source, quirks, body);
    }
    return body_check_size(arena, body->json.len);
}
