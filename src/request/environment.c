#include "request/environment.h"

#include <stdlib.h>

#include "base/os.h"
#include "base/template.h"
#include "cline/model_ids.h"
#include "generated/messages.h"
#include "workspace/file_list.h"

#define MS_PER_MINUTE 60000

/* What the details say that changes by itself. */
struct readings {
    long long time;
    size_t tokens;
};

static struct readings readings_at_end(struct arena *arena, const struct transcript *transcript)
{
    long long time = transcript->messages.len ? LAST(transcript->messages).timestamp : 0;
    bool plausible = time && time < 100000000000000;

    return (struct readings){ .time = plausible ? time : os_time_ms(),
                              .tokens = transcript_context_tokens(arena, transcript) };
}

/* Whether the model has had no details in this turn, or they have changed by `details_after`. */
static bool details_are_stale(struct arena *arena, const struct transcript *transcript,
                              struct readings now, size_t window)
{
    const struct details_after *after = &spec_prompt.details_after;
    const struct message *reply = transcript_last_with_details(arena, transcript);
    struct transcript before = *transcript;

    if (!reply)
        return true;
    before.messages.len = reply - transcript->messages.at;

    struct readings told = readings_at_end(arena, &before);
    size_t change = MAX(now.tokens, told.tokens) - MIN(now.tokens, told.tokens);

    return (double)llabs(now.time - told.time) >= after->minutes * MS_PER_MINUTE ||
           (window && (double)change * 100 >= after->context_percent * (double)window);
}

/* Whether the request can end in the results of the last reply, with no text after them. */
static bool can_end_in_results(struct arena *arena, const struct transcript *transcript,
                               struct family family, bool native)
{
    struct past_replies latest = transcript_latest(arena, transcript, 1);

    /* Native results are tool messages, and only a user message holds a cache mark. */
    if (native && family.cache_parts && !family.cache_automatic)
        return false;
    return latest.len && LAST(latest).state.calls.len;
}

static const char *describe_workspace(struct arena *arena, const struct workspace *workspace)
{
    struct buf files = buf_new(arena), programs = buf_new(arena);

    if (workspace->no_disk || path_same(workspace->cwd, workspace->home) ||
        path_is_root(workspace->cwd))
        buf_puts(&files, msg_files_not_listed(arena));
    else
        file_list_write(&files, workspace);
    EACH(program, spec_prompt.cli_tools)
        if (disk_has_program(workspace, *program))
            buf_add_item(&programs, ", ", *program);
    return msg_details_workspace(arena, .cwd = workspace->cwd, .files = files.ptr,
                                 .programs = programs.len ? programs.ptr : msg_no_programs(arena));
}

/* Adds a line for each job that runs, or has ended since `told_ms`. True if one has ended. */
static bool describe_jobs(struct buf *lines, const struct host *host, long long told_ms)
{
    struct arena *arena = lines->arena;
    bool any_ended = false;

    EACH(job, host->jobs) {
        if (job->ended_ms && job->ended_ms < told_ms)
            continue;
        any_ended |= job->ended_ms != 0;
        buf_separate(lines, "\n");
        if (!job->ended_ms)
            buf_puts(lines, msg_job_runs(arena, .command = job->command, .log = job->log,
                                         .stop = job->stop));
        else if (job->status)
            buf_puts(lines, msg_job_exited(arena, .command = job->command, .log = job->log,
                                           .status = json_print(arena, job->status)));
        else
            buf_puts(lines, msg_job_killed(arena, .command = job->command, .log = job->log));
    }
    return any_ended;
}

void request_environment(struct arena *arena, const struct host *host,
                         const struct transcript *transcript, const struct chat_params *params,
                         struct turn_state *state)
{
    const char *cwd = host->workspace.cwd;
    struct turn_state last;
    const struct message *last_reply = transcript_last_request(arena, transcript, &last);
    const char *no_calls = host->no_calls && !state->native ? spec_prompt.turns.no_calls : NULL;
    size_t window = json_get_count(params->model, "contextWindow");
    struct readings now = readings_at_end(arena, transcript);
    struct buf sections = buf_new(arena), jobs = buf_new(arena);

    state->environment = no_calls;
    if (host->toolset->external)
        return;
    state->plan_mode = host->plan_mode;
    if (last.session_open_id && !same(last.session_open_id, state->session_open_id))
        state->resume_note = FILL(arena, spec_prompt.turns.resumption, "cwd", cwd);
    if (state->resume_note || !path_same(transcript_listed_folder(arena, transcript), cwd))
        state->listed_folder = cwd;

    bool job_ended = describe_jobs(&jobs, host, last_reply ? last_reply->timestamp : 0);
    bool has_news = job_ended || state->listed_folder || no_calls ||
                    host->plan_mode != last.plan_mode ||
                    details_are_stale(arena, transcript, now, window);

    if (!has_news &&
        can_end_in_results(arena, transcript, model_family(params->model_id), state->native))
        return;

    buf_add_item(&sections, "\n\n",
                 msg_details_time(arena, .time = os_local_time(arena, now.time)));
    if (state->listed_folder)
        buf_add_item(&sections, "\n\n", describe_workspace(arena, &host->workspace));
    buf_add_item(&sections, "\n\n",
                 msg_details_usage(arena, .used = now.tokens, .thousands = window / 1000,
                                   .percent = now.tokens * 100 / MAX(window, 1)));
    if (jobs.len)
        buf_add_item(&sections, "\n\n", msg_details_jobs(arena, .jobs = jobs.ptr));
    if (host->plan_mode || last.plan_mode)
        buf_add_item(&sections, "\n\n",
                     host->plan_mode ? msg_details_plan(arena) : msg_details_act(arena));
    if (no_calls)
        buf_add_item(&sections, "\n\n", no_calls);
    state->environment = msg_details(arena, .sections = sections.ptr);
}
