#include "prompt/environment.h"

#include <time.h>

#include "base/template.h"
#include "prompt/snapshot.h"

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

static void add_survey(struct buf *out, const struct host *host)
{
    struct buf programs = buf_new(out->arena);

    buf_printf(out, "# Current Working Directory (%s) Files\n", host->cwd);
    if (host->no_disk || same(host->cwd, host->home) || same(host->cwd, "/"))
        buf_puts(out, "(not listed)\n");
    else
        snapshot_write(out, host->cwd);
    EACH(program, spec_prompt.cli_tools) {
        if (host_has_program(host, *program)) {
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
    struct recap recap = transcript_recap(arena, transcript);
    size_t used = transcript_context_tokens(arena, transcript);
    struct buf out = buf_new(arena);
    const char *no_calls = host->no_calls && !state->native ? spec_prompt.turns.no_calls : NULL;

    state->environment = no_calls;
    if (host->toolset->guest)
        return;
    if (recap.run && !same(recap.run, state->run))
        state->lead = FILL(arena, spec_prompt.turns.resumption, "cwd", host->cwd);

    buf_puts(&out, "<environment_details>\n");
    add_time(&out, &LAST(transcript->messages));
    if (state->lead || !same(recap.surveyed, host->cwd)) {
        add_survey(&out, host);
        state->surveyed = host->cwd;
    }
    buf_printf(&out,
               "# Context Window Usage\n%zu / %zuK tokens used (%zu%%)\n</environment_details>",
               used, context_window / 1000, used * 100 / MAX(context_window, 1));
    if (no_calls)
        buf_printf(&out, "\n%s", no_calls);
    state->environment = out.ptr;
}
