#include "turn/tool_result.h"

#include "edit/suspect.h"
#include "results/shape.h"
#include "turn/chat_request.h"

#define MOST_NOTICES 2 /* that the output is cut, and the exit code */

static bool is_pi_notice(struct arena *arena, struct str line)
{
    return cut_notice_of(arena, line).len || starts_with_any(line, spec_logs.exit_statuses) ||
           starts_with_any(line, spec_logs.interruptions);
}

/*
 * Whether `text` is the end of `output`, apart from pi's closing notices. If not, an extension has
 * edited the content in place, which leaves `structuredContent` as it was.
 */
static bool is_end_of(struct arena *arena, struct str output, struct str text)
{
    for (int notices = 0; notices < MOST_NOTICES; notices++) {
        struct str line = str_last_field(text, '\n');

        if (is_pi_notice(arena, line))
            text = str_trim_end(str_slice(text, 0, line.ptr - text.ptr));
    }
    return !output.len || !text.len || str_find(output, text) != NOT_FOUND;
}

static struct tool_result read_result(struct arena *arena, const cJSON *request)
{
    const cJSON *original = json_get(request, "original");
    struct str text = str(json_get_string(request, "text"));

    if (!is_end_of(arena, str(json_get_string(original, "output")), text))
        original = NULL;
    return (struct tool_result){
        .tool = str(json_get_string(request, "tool")).ptr,
        .args = json_get(request, "input"),
        .search = search_from_json(arena, json_get(request, "search")),
        .text = text,
        .failed = json_get_bool(request, "failed"),
        .printed_lines = json_get_count(request, "printedLines"),
        .nested = json_get_bool(request, "nested"),
        .fetched = json_get_bool(json_get(request, "read"), "fetched"),
        .in_picture = json_get_bool(json_get(request, "read"), "inPicture"),
        .shell =
            json_get_bool(json_get(request, "read"), "powershell") ? SHELL_POWERSHELL : SHELL_BASH,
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
