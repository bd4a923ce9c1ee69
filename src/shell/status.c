#include "shell/status.h"

#include "shell/calls.h"
#include "spec/expressions.h"
#include "spec/string_list.h"

/* What status 1 would mean. Of several programs that may have given it, the highest counts. */
enum meaning { MEANS_NOTHING, MEANS_NO, MEANS_FAILURE };

static enum meaning meaning_of(struct arena *arena, const struct shell_call *call)
{
    if (strings_have(spec_jobs.bystanders, str(call->name)) || call->is_cmdlet)
        return MEANS_NOTHING;
    return matches_any(arena, shell_call_text(arena, call), spec_jobs.answers) ? MEANS_NO
                                                                               : MEANS_FAILURE;
}

static bool is_substitution(const struct shell_command *command)
{
    EACH(redirect, command->redirects)
        if ((*redirect)->kind == SHELL_TO_FILE)
            return false;
    return command->captured;
}

/* PowerShell reports each failure as status 1, so only the output tells an error from a "no". */
static bool has_powershell_error(struct arena *arena, struct shell_calls calls, struct str output)
{
    EACH(call, calls)
        if (call->name && str_find_nocase(output, format(arena, "%s: ", call->name)) != NOT_FOUND)
            return true;
    return contains_any(output, spec_jobs.powershell_complaints);
}

/* The status is that of a pipeline's last program, in the last list of pipelines joined by &&. In
 * PowerShell it is that of any program in the pipeline. */
bool shell_status_is_answer(struct arena *arena, enum shell shell, const char *command,
                            struct str output)
{
    struct shell_calls calls = shell_calls_as_written(arena, shell, command);
    bool any_counts = matches_any(arena, command, spec_jobs.early_exits);
    enum meaning earlier = MEANS_NOTHING, last = MEANS_NOTHING;
    enum shell_join join = SHELL_THEN;

    if (shell == SHELL_POWERSHELL && has_powershell_error(arena, calls, output))
        return false;
    EACH(call, calls) {
        if (call->command && is_substitution(call->command) && !any_counts)
            continue;
        if (!shell_only_starts(call)) {
            if (any_counts || join == SHELL_AND ||
                (join == SHELL_PIPE && shell == SHELL_POWERSHELL))
                earlier = MAX(earlier, last);
            else if (join != SHELL_PIPE)
                earlier = MEANS_NOTHING;
            last = meaning_of(arena, call);
        }
        join = call->command ? call->command->join : SHELL_AND;
    }
    return MAX(earlier, last) == MEANS_NO && !contains_any(output, spec_jobs.complaints);
}
