#include "shell/lifetime.h"

#include "shell/calls.h"
#include "spec/expressions.h"
#include "spec/string_list.h"

/* Longer texts are scripts or data, and only their start says which program they are. */
#define MAX_CALL_BYTES 1000

static bool is_server(struct arena *arena, const char *text)
{
    const char *server = format(arena, "^%s*%s", expressions_joined(arena, spec_jobs.launchers),
                                expressions_joined(arena, spec_jobs.servers));

    return matches_any(arena, text, (struct strings){ &server, 1 }) &&
           !matches_any(arena, text, spec_jobs.not_servers);
}

/* The lifetime of a command line that has `so_far`, once it has reached `call`. */
static enum lifetime after_call(struct arena *arena, enum lifetime so_far,
                                const struct shell_call *call)
{
    const char *text = format(arena, "%.*s", MAX_CALL_BYTES, shell_call_text(arena, call));

    if (so_far >= LIFETIME_SERVER || !call->name || shell_only_starts(call) ||
        strings_have(spec_logs.brief_programs, str(call->name)))
        return so_far;
    if (is_server(arena, text))
        return so_far == LIFETIME_FINITE ? LIFETIME_SERVER_AFTER_WORK : LIFETIME_SERVER;
    return matches_any(arena, text, spec_jobs.finite) ? LIFETIME_FINITE : LIFETIME_UNKNOWN;
}

enum lifetime shell_lifetime(struct arena *arena, enum shell shell, const char *command)
{
    struct shell_calls calls = shell_calls_as_written(arena, shell, command);
    enum lifetime lifetime = LIFETIME_UNKNOWN;
    const struct shell_command *previous = NULL;

    EACH(call, calls) {
        /* A filter, such as `| tee log`, lives as long as the program that feeds it. */
        if (!previous || previous == call->command || previous->join != SHELL_PIPE)
            lifetime = after_call(arena, lifetime, call);
        previous = call->command;

        /* The shell does not wait for what it has put in the background. */
        if (previous && previous->join == SHELL_BACKGROUND)
            lifetime = LIFETIME_FINITE;
    }
    return lifetime;
}
