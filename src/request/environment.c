#include "request/environment.h"

#include "base/os.h"
#include "base/template.h"
#include "generated/messages.h"
#include "workspace/file_list.h"

static const char *describe_time(struct arena *arena, const struct message *latest)
{
    bool plausible = latest->timestamp && latest->timestamp < 100000000000000;

    return msg_details_time(
        arena, .time = os_local_time(arena, plausible ? latest->timestamp : os_time_ms()));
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

void request_environment(struct arena *arena, const struct host *host,
                         const struct transcript *transcript, size_t context_window,
                         struct turn_state *state)
{
    const char *cwd = host->workspace.cwd;
    struct turn_state last = transcript_last_request(arena, transcript);
    const char *no_calls = host->no_calls && !state->native ? spec_prompt.turns.no_calls : NULL;
    size_t used = transcript_context_tokens(arena, transcript);
    struct buf sections = buf_new(arena);

    state->environment = no_calls;
    if (host->toolset->external)
        return;
    if (last.session_open_id && !same(last.session_open_id, state->session_open_id))
        state->resume_note = FILL(arena, spec_prompt.turns.resumption, "cwd", cwd);

    buf_add_item(&sections, "\n\n", describe_time(arena, &LAST(transcript->messages)));
    if (state->resume_note || !path_same(transcript_listed_folder(arena, transcript), cwd)) {
        buf_add_item(&sections, "\n\n", describe_workspace(arena, &host->workspace));
        state->listed_folder = cwd;
    }
    buf_add_item(&sections, "\n\n",
                 msg_details_usage(arena, .used = used, .thousands = context_window / 1000,
                                   .percent = used * 100 / MAX(context_window, 1)));
    state->plan_mode = host->plan_mode;
    if (host->plan_mode || last.plan_mode)
        buf_add_item(&sections, "\n\n",
                     host->plan_mode ? msg_details_plan(arena) : msg_details_act(arena));
    if (no_calls)
        buf_add_item(&sections, "\n\n", no_calls);
    state->environment = msg_details(arena, .sections = sections.ptr);
}
