#include "prompt/environment.h"

#include <time.h>

#include "base/template.h"
#include "workspace/file_list.h"

static void add_time(struct buf *out, const struct message *latest)
{
    long long seconds = latest->timestamp / 1000;
    time_t when = latest->timestamp && seconds < 100000000000 ? (time_t)seconds : time(NULL);
    struct tm local;
    char text[64] = "";

    if (localtime_r(&when, &local))
        strftime(text, sizeof(text), "%Y-%m-%d %H:%M (UTC%z)", &local);
    buf_printf(out, "# Current Time\n%s\n\n", text);
}

static void add_file_list(struct buf *out, const struct host *host)
{
    struct buf programs = buf_new(out->arena);

    buf_printf(out, "# Current Working Directory (%s) Files\n", host->workspace.cwd);
    if (host->workspace.no_disk || same(host->workspace.cwd, host->workspace.home) ||
        same(host->workspace.cwd, "/"))
        buf_puts(out, "(not listed)\n");
    else
        file_list_write(out, host->workspace.cwd);
    EACH(program, spec_prompt.cli_tools) {
        if (disk_has_program(&host->workspace, *program)) {
            buf_separate(&programs, ", ");
            buf_puts(&programs, *program);
        }
    }
    buf_printf(out, "\n# Detected CLI Tools\n%s\n\n", programs.len ? programs.ptr : "(none)");
}

void prompt_environment(struct arena *arena, const struct host *host,
                        const struct transcript *transcript, size_t context_window,
                        struct turn_state *state)
{
    const char *last_run = transcript_last_run(arena, transcript);
    size_t used = transcript_context_tokens(arena, transcript);
    struct buf out = buf_new(arena);
    const char *no_calls = host->no_calls && !state->native ? spec_prompt.turns.no_calls : NULL;

    state->environment = no_calls;
    if (host->toolset->guest)
        return;
    if (last_run && !same(last_run, state->run))
        state->resume_note = FILL(arena, spec_prompt.turns.resumption, "cwd", host->workspace.cwd);

    buf_puts(&out, "<environment_details>\n");
    add_time(&out, &LAST(transcript->messages));
    if (state->resume_note ||
        !same(transcript_listed_folder(arena, transcript), host->workspace.cwd)) {
        add_file_list(&out, host);
        state->listed_folder = host->workspace.cwd;
    }
    buf_printf(&out,
               "# Context Window Usage\n%zu / %zuK tokens used (%zu%%)\n</environment_details>",
               used, context_window / 1000, used * 100 / MAX(context_window, 1));
    if (no_calls)
        buf_printf(&out, "\n%s", no_calls);
    state->environment = out.ptr;
}
