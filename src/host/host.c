#include "host/host.h"

bool host_has_setting(const struct host *host, const char *setting)
{
    struct arena scratch = { 0 };
    struct str wanted = str(setting), field = wanted;

    str_split(&wanted, '=', &field);

    const char *name = str_dup(&scratch, field);
    const char *value = host->workspace.no_disk
                            ? json_get_string(host->env, name)
                            : config_env(&(struct config){ .env = host->env }, name);

    arena_release(&scratch);
    return str_is_nocase(str_trim(str(value)), wanted.ptr);
}
