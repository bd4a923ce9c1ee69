#include "host/shell.h"

#include "base/utf8.h"
#include "generated/messages.h"

void host_set_bash(struct arena *arena, struct host *host, const char *path)
{
    host->bash = path_with_slashes(arena, path);
    host->workspace.shell_in_wsl =
        path_style == PATHS_WINDOWS &&
        contains_any(utf8_lower(arena, str(host->bash)), spec_pi.wsl_folders);

    /* The programs on Windows's PATH, such as rg, are not those of WSL. */
    if (host->workspace.shell_in_wsl)
        host->workspace.programs = json_array(arena);
}

const cJSON *tools_without_bash(struct arena *arena, const cJSON *tools)
{
    cJSON *kept = json_array(arena);
    bool has_shell = false;

    JSON_EACH(tool, tools) {
        enum shell shell = shell_of_tool(json_get_string(tool, "name"));

        if (shell == SHELL_BASH)
            continue;
        json_add(arena, kept, NULL, tool);
        has_shell |= shell != SHELL_NONE;
    }
    /* Without another shell, a call of bash gets pi's own advice on installing it. */
    return has_shell ? kept : tools;
}

const char *host_describe_shell(struct arena *arena, const struct host *host)
{
    struct str file = utf8_lower(arena, str(host->bash ? path_name(host->bash) : "bash"));
    const char *name = str_dup(arena, str_without_suffix(file, ".exe"));

    if (toolset_shell(host->toolset) == SHELL_POWERSHELL)
        return msg_shell_powershell(arena);
    if (host->workspace.shell_in_wsl)
        return msg_shell_wsl(arena);
    return path_style == PATHS_WINDOWS && same(name, "bash") ? msg_shell_git_bash(arena) : name;
}
