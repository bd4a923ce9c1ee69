#include "turn/running_command.h"

#include "generated/messages.h"
#include "host/background.h"
#include "net/event.h"
#include "results/release.h"
#include "shell/git_env.h"
#include "spec/toolset.h"

void command_prepare(struct job *job, const cJSON *request)
{
    const cJSON *env = git_env(&job->arena, str(json_get_string(request, "command")).ptr);

    job_done(job, NULL, json_member(&job->arena, "env", env));
}

/* What the model reads after the output so far. */
static const char *release_notice(struct arena *arena, const cJSON *request, enum release release)
{
    struct background_job job = background_job_read(arena, request);
    const char *access = msg_job_access(arena, .log = job.log, .stop = job.stop);

    if (json_get(request, "timeout"))
        access = msg_job_keeps_timeout(arena, .access = access);
    if (release == RELEASE_SERVING)
        return msg_job_serving(arena, .access = access);
    return msg_job_unfinished(arena, .access = access);
}

void command_watch(struct job *job, const cJSON *request)
{
    struct arena *arena = &job->arena;
    struct running_command running = {
        .command = str(json_get_string(request, "command")).ptr,
        .shell = shell_of_tool(json_get_string(request, "tool")),
        .now = json_get_number(request, "now", 0),
        .output_at = json_get_number(request, "outputAt", 0),
        .ready_at = json_get_number(request, "readyAt", 0),
        .has_timeout = json_get(request, "timeout") != NULL,
        .user_typed = json_get_bool(request, "userTyped"),
    };
    enum release release = release_decide(arena, &running, str(json_get_string(request, "output")));
    cJSON *result = json_object(arena);

    json_add_number(arena, result, "readyAt", running.ready_at);
    json_add_flag(arena, result, "serves", release == RELEASE_SERVING);
    job_done(job, release ? release_notice(arena, request, release) : NULL, result);
}
