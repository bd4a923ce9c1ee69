#include "results/release.h"

#include "base/utf8.h"
#include "results/log_lines.h"
#include "shell/lifetime.h"
#include "spec/expressions.h"

/* The first line that says "ready" sets `ready_at`, and a line of a test or a build clears it. */
static void read_output(struct arena *arena, struct running_command *running, struct str output,
                        bool may_listen)
{
    struct log_lines lines = log_lines_read(arena, output);
    regex_t working, listening, watching;

    expressions_compile(arena, spec_jobs.working, &working);
    expressions_compile(arena, spec_jobs.listening, &listening);
    expressions_compile(arena, spec_jobs.watching, &watching);
    EACH(line, lines) {
        struct str lower = utf8_lower(arena, str_trim(log_line_text(&lines, line)));
        const char *text = format(arena, " %s ", lower.ptr);

        if (!regexec(&working, text, 0, NULL, 0))
            running->ready_at = 0;
        else if (!running->ready_at && (!regexec(&watching, text, 0, NULL, 0) ||
                                        (may_listen && !regexec(&listening, text, 0, NULL, 0))))
            running->ready_at = running->now;
    }
    regfree(&working);
    regfree(&listening);
    regfree(&watching);
}

enum release release_decide(struct arena *arena, struct running_command *running, struct str output)
{
    enum lifetime lifetime = shell_lifetime(arena, running->shell, running->command);
    double now = running->now;
    double grace =
        lifetime == LIFETIME_SERVER ? spec_jobs.server_ready_seconds : spec_jobs.ready_seconds;

    if (output.len)
        read_output(arena, running, output, lifetime != LIFETIME_FINITE);
    if (running->ready_at && now - running->ready_at >= grace)
        return RELEASE_SERVING;
    if (lifetime == LIFETIME_SERVER && now >= spec_jobs.server_seconds)
        return RELEASE_SERVING;

    /* This silence may be the server's, or that of the build before it. */
    if (lifetime == LIFETIME_SERVER_AFTER_WORK &&
        now - running->output_at >= spec_jobs.server_seconds)
        return RELEASE_UNFINISHED;
    if (running->user_typed || (!running->has_timeout && now >= spec_jobs.other_seconds))
        return RELEASE_UNFINISHED;
    return RELEASE_NOT_YET;
}
