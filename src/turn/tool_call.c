#include "turn/tool_call.h"

#include "guard/guard.h"
#include "guard/question.h"
#include "transcript/file_ops.h"
#include "turn/chat_request.h"

static cJSON *write_decision(struct arena *arena, const struct host *host,
                             const struct guarded_call *call, bool is_drawn)
{
    struct decision decision = guard_judge(arena, host, call);
    cJSON *result = json_object(arena);

    if (decision.refusal) {
        json_add_string(arena, result, "refusal", decision.refusal);

        /* A script's calls leave no turn state, so the extension remembers a suspect one. */
        json_add_string(arena, json_add_array(arena, result, "remember"), NULL,
                        decision.suspect.after);
    } else if (decision.permissions) {
        json_add_string(arena, result, "question", question_for(arena, host, call, is_drawn));
        json_add_string(arena, result, "always", decision.always);
        json_add(arena, result, "remember", decision.permissions);
    }
    return result;
}

void tool_call_judge(struct job *job, const cJSON *request)
{
    struct arena *arena = &job->arena;
    struct guarded_call call = guarded_call_from_json(arena, json_get(request, "guard"));
    struct toolset toolset;
    struct transcript transcript = { &toolset,
                                     messages_read(arena, json_get(request, "messages")) };
    struct host host;

    if (job_failed(job, host_read(&host, job, request)) ||
        job_failed(job, host_read_settings(&host, job, request)))
        return;
    toolset_init(&toolset, arena, NULL);
    host.toolset = &toolset;
    host.history = transcript_file_history(arena, &transcript, NULL);
    file_history_add_script(arena, &host.history, json_get_number(request, "scriptStartedAt", 0));

    call.tool = str(json_get_string(request, "tool")).ptr;
    call.args = json_get(request, "input");
    call.name = call.name ? call.name : call.tool;

    /* Our own call was checked at hand-over. It is checked again against a fuller history. */
    call.work_checked = call.identity && (!transcript.messages.len || call.approved);
    call.approved |= json_get_bool(request, "approved");
    call.other_provider = json_get_bool(request, "otherProvider");
    job_done(job, NULL,
             json_member(arena, "decision",
                         write_decision(arena, &host, &call, json_get_bool(request, "drawn"))));
}
