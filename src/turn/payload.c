#include "turn/payload.h"

/* Up to here, sending the messages back is cheaper than the process that payload_render() needs. */
#define MOST_BYTES_ATTACHED ((size_t)512 * 1024)

void payload_offer(struct job *job, const struct chat_body *body, const struct turn_state *state,
                   void (*on_answer)(struct job *job, const cJSON *replacement))
{
    struct arena *arena = &job->arena;
    cJSON *event = json_typed(arena, "payload");

    json_add(arena, event, "body", body->head);
    if (body->messages.len <= MOST_BYTES_ATTACHED) {
        job_ask(job, event, body->messages, on_answer);
        return;
    }

    cJSON *recipe = json_add_object(arena, event, "recipe");

    json_add_string(arena, recipe, "lead", state->lead);
    json_add_string(arena, recipe, "env", state->environment);
    json_add_flag(arena, recipe, "native", state->native);
    job_ask(job, event, str(""), on_answer);
}

void payload_render(struct job *job, const cJSON *request)
{
    struct arena *arena = &job->arena;
    const cJSON *recipe = json_get(request, "recipe");
    struct turn_state state = {
        .lead = json_get_string(recipe, "lead"),
        .environment = json_get_string(recipe, "env"),
        .native = json_get_bool(recipe, "native"),
    };
    struct conversation conversation;
    struct chat_body body;

    if (!conversation_read(&conversation, job, request) ||
        !request_build(job, &conversation, &state, &body))
        return;

    cJSON *event = json_typed(arena, "done");

    buf_resize(&body.json, body.messages.ptr + body.messages.len - body.json.ptr);
    json_add(arena, event, "messages", json_raw(arena, body.messages.ptr));
    job_finish(job, event);
}
