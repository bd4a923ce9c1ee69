#include "turn/tool_result.h"

#include "results/shape.h"
#include "turn/chat_request.h"

static struct tool_result read_result(struct arena *arena, const cJSON *request)
{
    const cJSON *original = json_get(request, "original");

    return (struct tool_result){
        .tool = str(json_get_string(request, "tool")).ptr,
        .args = json_get(request, "input"),
        .search = search_from_json(arena, json_get(request, "search")),
        .text = str(json_get_string(request, "text")),
        .failed = json_get_bool(request, "failed"),
        .nested = json_get_bool(request, "nested"),
        .fetched = json_get_bool(json_get(request, "read"), "fetched"),
        .in_picture = json_get_bool(json_get(request, "read"), "inPicture"),
        .is_original = original != NULL,
        .output = str(json_get_string(original, "output")),
        .output_is_cut = json_get_bool(original, "truncated"),
        .output_path = json_get_string(original, "path"),
        .exit_code = (int)MIN(json_get_count(original, "exitCode"), INT32_MAX),
    };
}

void tool_result_shape(struct job *job, const cJSON *request)
{
    struct arena *arena = &job->arena;
    struct tool_result result = read_result(arena, request);
    struct host host;

    if (job_failed(job, host_read(&host, job, request)))
        return;

    struct shaped_result shaped = result_shape(arena, &host.workspace, &result);
    cJSON *json = json_object(arena);

    json_add_string(arena, json, "text", shaped_content(arena, &shaped));
    json_add_string(arena, json, "advice", shaped.advice);
    json_add_flag(arena, json, "failed", shaped.failed);
    job_done(job, NULL, json_member(arena, "shaped", json));
}
