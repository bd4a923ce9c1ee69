#include "shell/content.h"

#include "base/os.h"
#include "shell/calls.h"
#include "spec/string_list.h"

static bool is_listed(struct arena *arena, const struct shell_call *call)
{
    const char *text = shell_call_text(arena, call);

    EACH(pattern, spec_logs.content_commands)
        if (os_fnmatch(*pattern, text))
            return true;
    return false;
}

/* Whether the call only hands on its input, as in `make | tail`. */
static bool passes_through(const struct shell_call *call)
{
    if (call->command)
        EACH(redirect, call->command->redirects)
            if ((*redirect)->kind != SHELL_TO_FILE)
                return false;
    return (!call->operands.len || call->is_cmdlet) &&
           strings_have(spec_logs.pass_through, str(call->name));
}

static bool prints_content(struct arena *arena, const struct shell_call *call)
{
    const struct program *program = call->program;
    bool is_runner =
        call->operands.len && strings_have(spec_setup.program_runners, str(call->name));

    if (!call->name || is_runner || program->runs || passes_through(call) ||
        strings_have(spec_logs.brief_programs, str(call->name)) ||
        shell_has_option(call, program->changes_with))
        return false;
    return program->does == DOES_LOOKS || program->does == DOES_READS || is_listed(arena, call);
}

bool shell_shows_content(struct arena *arena, enum shell shell, const char *command)
{
    struct shell_calls calls = shell_calls_as_written(arena, shell, command);
    bool captures = false, logs = false;

    EACH(call, calls) {
        if (!prints_content(arena, call))
            logs |= call->uncertain || (call->name && call->program->does == DOES_UNKNOWN);
        else if (call->command && call->command->captured)
            captures = true;
        else
            return true;
    }
    /* Captured content is shown by `echo "$(cat a)"`, but not by `cc $(cat flags)`. */
    return captures && !logs;
}
