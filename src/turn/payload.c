#include "turn/payload.h"

void payload_offer(struct job *job, const struct chat_body *body,
                   void (*on_answer)(struct job *job, const cJSON *replacement))
{
    cJSON *event = json_typed(&job->arena, "payload");

    json_add(&job->arena, event, "body", body->head);
    job_ask(job, event, body->messages, on_answer);
}

void payload_render(struct job *job, const cJSON *request)
{
    struct arena *arena = &job->arena;
    const cJSON *recipe = json_get(request, "recipe");
    struct turn_state state = {
        .resume_note = json_get_string(recipe, "lead"),
        .environment = json_get_string(recipe, "env"),
        .native = json_get_bool(recipe, "native"),
    };
    struct chat_request conversation;
    struct chat_body body;

    if (!chat_request_read(&conversation, job, request) ||
        !body_build(job, &conversation, &state, (struct lessons){ 0 }, &body))
        return;

    cJSON *event = json_typed(arena, "done");

    buf_resize(&body.json, body.messages.ptr + body.messages.len - body.json.ptr);
    json_add(arena, event, "messages", json_raw(arena, body.messages.ptr));
    job_finish(job, event);
}
