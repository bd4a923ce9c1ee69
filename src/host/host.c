#include "host/host.h"

#include <stdlib.h>

bool host_has_setting(const struct host *host, const char *setting)
{
    struct arena scratch = { 0 };
    struct str wanted = str(setting), field = wanted;

    str_split(&wanted, '=', &field);

    const char *name = str_dup(&scratch, field), *value = json_get_string(host->env, name);

    if (!str(value).len && !host->workspace.no_disk)
        value = getenv(name);
    arena_release(&scratch);
    return str_is_nocase(str_trim(str(value)), wanted.ptr);
}
