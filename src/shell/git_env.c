#include "shell/git_env.h"

#include "base/os.h"
#include "base/utf8.h"
#include "generated/messages.h"
#include "spec/expressions.h"
#include "spec/string_list.h"

#define MAX_ADVICE_BYTES 500

/* This variable wins over git's files, but git appends each -c to it, so that wins in turn. */
#define SETTINGS_VARIABLE "GIT_CONFIG_PARAMETERS"

/*
 * The editor fails, since to accept a text that the model has not seen might commit a wrong one.
 * git's error quotes the editor, so a shell comment in it tells the model the way out.
 */
static const char *editor_for(struct arena *arena, const char *command)
{
    if (contains_any(str(command), spec_jobs.accepts_message))
        return "true";
    return format(arena, "false # %s",
                  utf8_one_line(arena, str(msg_git_has_no_editor(arena)), MAX_ADVICE_BYTES));
}

/* git needs no pager setting, since it pages only to a terminal. */
cJSON *git_env(struct arena *arena, const char *command)
{
    cJSON *env = json_object(arena);
    struct buf settings = buf_new(arena);

    buf_add(&settings, str(os_variable(SETTINGS_VARIABLE)));
    EACH(editor, spec_jobs.editors) {
        if (matches_any(arena, command, editor->unless))
            continue;
        buf_separate(&settings, " ");
        buf_add_shell_word(&settings,
                           str(format(arena, "%s=%s", editor->key, editor_for(arena, command))));
    }
    json_add_string(arena, env, SETTINGS_VARIABLE, settings.ptr);
    json_add_string(arena, env, "GIT_TERMINAL_PROMPT", "0");
    EACH(variable, spec_jobs.editor_variables)
        json_add(arena, env, *variable, json_null(arena));
    return env;
}
