#include "host/background.h"

#include "base/utf8.h"
#include "shell/quote.h"
#include "spec/toolset.h"

#define MAX_COMMAND_BYTES 120

/*
 * The extension stops a job once its `stopFile` exists, since pi tells nobody the process id.
 * The pause lets a next command take the job's port.
 */
static const char *stop_command(struct arena *arena, enum shell shell, const char *stop_file)
{
    struct buf command = buf_new(arena);

    /* PowerShell's > takes brackets in a path for wildcards. */
    buf_puts(&command,
             shell == SHELL_POWERSHELL ? "Set-Content -Value stop -LiteralPath " : "echo stop > ");
    shell_add_word(&command, shell, stop_file);
    buf_puts(&command, "; sleep 1");
    return command.ptr;
}

struct background_job background_job_read(struct arena *arena, const cJSON *json)
{
    double ended = json_get_number(json, "endedAt", 0);

    return (struct background_job){
        .call_id = json_get_string(json, "callId"),
        .command = utf8_one_line(arena, str(json_get_string(json, "command")), MAX_COMMAND_BYTES),
        .log = str(json_get_string(json, "log")).ptr,
        .stop = stop_command(arena, shell_of_tool(json_get_string(json, "tool")),
                             json_get_string(json, "stopFile")),
        .serves = json_get_bool(json, "serves"),
        .ended_ms = ended > 0 && ended < 1e15 ? (int64_t)ended : 0,
        .status = json_get(json, "status"),
    };
}

struct background_jobs background_jobs_read(struct arena *arena, const cJSON *list)
{
    struct background_jobs jobs = { 0 };

    JSON_EACH(json, list)
        PUSH(arena, jobs, background_job_read(arena, json));
    return jobs;
}

const struct background_job *background_job_of(struct background_jobs jobs, const char *call_id)
{
    EACH(job, jobs)
        if (same(job->call_id, call_id))
            return job;
    return NULL;
}
