#include "config/config.h"

#include <errno.h>

#include "base/limits.h"
#include "base/log.h"
#include "base/os.h"
#include "base/path.h"
#include "generated/messages.h"
#include "spec/string_list.h"

#define DEFAULT_IDLE_MS 300000

/* Marks `value` and its last word as secrets: a service may echo a token without "Bearer ". */
static void add_secret(const char *value)
{
    struct str text = str_trim(str(value));
    size_t start = text.len;

    while (start && text.ptr[start - 1] != ' ' && text.ptr[start - 1] != ':')
        start--;
    secret_add(text.ptr);
    secret_add(text.ptr + start);
}

struct config config_read(const cJSON *request)
{
    struct config config = {
        .env = json_get(request, "env"),
        .headers = json_get(request, "headers"),
        .credential = json_get_string(request, "apiKey"),
        .agent_dir = json_get_string(request, "agentDir"),
        .idle_ms = (long)MIN(json_get_count(request, "timeoutMs"), INT32_MAX),
    };

    if (!config.idle_ms)
        config.idle_ms = DEFAULT_IDLE_MS;
    add_secret(config.credential);
    add_secret(os_variable("CLINE_API_KEY")); /* even if unused, a command may print it */
    JSON_EACH(header, config.headers)
        if (count_contained(str(header->string),
                            STRINGS("auth", "key", "token", "secret", "cookie")))
            add_secret(cJSON_GetStringValue(header));
    return config;
}

const char *config_env(const struct config *config, const char *name)
{
    const char *value = json_get_string(config->env, name);

    return value && *value ? value : os_variable(name);
}

const char *config_agent_dir(struct arena *arena, const struct config *config)
{
    const char *folder =
        config->agent_dir ? config->agent_dir : config_env(config, "PI_CODING_AGENT_DIR");

    return path_expand_home(arena, os_home(),
                            path_with_slashes(arena, folder ? folder : "~/.pi/agent"));
}

const char *config_file_path(struct arena *arena, const struct config *config, const char *name)
{
    return path_join(arena, path_join(arena, config_agent_dir(arena, config), "pi-cline"), name);
}

failure_t config_file_load(struct arena *arena, const struct config *config, const char *name,
                           size_t version, const cJSON **json)
{
    struct buf text = buf_new(arena);
    int error = os_read_file(config_file_path(arena, config, name), MAX_FILE_BYTES, &text);
    const cJSON *parsed = json_parse(arena, buf_str(&text));
    size_t found = json_get_count(parsed, "version");

    *json = found == version ? parsed : NULL;
    if (*json || error == ENOENT || error == ENOTDIR)
        return NULL;
    if (found > version)
        return msg_settings_newer(arena, .file = name);
    return error ? msg_settings_unreadable(arena, .file = name, .reason = strerror(error))
                 : msg_settings_malformed(arena, .file = name, .version = version);
}

int config_files_lock(struct arena *arena, const struct config *config)
{
    return os_lock_folder(config_file_path(arena, config, ""));
}

failure_t config_file_save(struct arena *arena, const struct config *config, const char *name,
                           const cJSON *json)
{
    const char *path = config_file_path(arena, config, name);
    int error = os_replace_file(path, str(format(arena, "%s\n", json_print(arena, json))));

    return error ? msg_cannot_save(arena, .path = path, .reason = strerror(error)) : NULL;
}

const char *config_search_path(struct arena *arena, const struct config *config)
{
    return format(arena, "%s%c%s", path_join(arena, config_agent_dir(arena, config), "bin"),
                  OS_PATH_LIST_SEPARATOR, str(os_variable("PATH")).ptr);
}
