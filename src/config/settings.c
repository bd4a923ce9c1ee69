#include "config/settings.h"

#include <errno.h>

#include "base/file.h"
#include "base/limits.h"
#include "generated/messages.h"

#define SETTINGS_FILE "settings.json"
#define SETTINGS_VERSION 1

static failure_t load(struct arena *arena, const struct config *config, const cJSON **settings)
{
    const char *path = config_file(arena, config, SETTINGS_FILE);
    struct buf text = buf_new(arena);
    int error = file_read(path, MIB, &text);

    *settings = json_parse(arena, buf_str(&text));
    if (error == ENOENT || error == ENOTDIR ||
        json_get_count(*settings, "version") == SETTINGS_VERSION)
        return NULL;
    if (json_get_count(*settings, "version") > SETTINGS_VERSION)
        return msg_settings_newer(arena, SETTINGS_FILE);
    return error ? msg_settings_unreadable(arena, SETTINGS_FILE, strerror(error))
                 : msg_settings_malformed(arena, SETTINGS_FILE, SETTINGS_VERSION);
}

failure_t settings_dialect(struct arena *arena, const struct config *config, const char *model,
                           bool *native)
{
    const char *dialect = config_env(config, "PI_CLINE_DIALECT");
    failure_t problem = msg_bad_dialect_variable(arena);
    const cJSON *settings;

    if (!dialect) {
        if ((problem = load(arena, config, &settings)))
            return problem;
        dialect = json_get_string(json_get(settings, "dialects"), model);
        problem = msg_bad_saved_dialect(arena);
    }
    *native = str_is_nocase(str_trim(str(dialect)), "native");
    return !dialect || *native || str_is_nocase(str_trim(str(dialect)), "xml") ? NULL : problem;
}

failure_t settings_check(struct arena *arena, const struct config *config)
{
    struct str route = str_trim(str(config_env(config, "PI_CLINE_MULTI_BLOCK")));

    return !route.len || str_is_nocase(route, "edit") || str_is_nocase(route, "write")
               ? NULL
               : msg_bad_multi_block(arena);
}

failure_t settings_save_dialect(struct arena *arena, const struct config *config, const char *model,
                                const char *dialect)
{
    const cJSON *old;
    failure_t problem = load(arena, config, &old);

    if (problem)
        return problem;

    const cJSON *dialects =
        json_with(arena, json_get(old, "dialects"), model, json_string(arena, dialect));
    const cJSON *settings = json_with(
        arena, old ? old : json_with(arena, NULL, "version", json_number(arena, SETTINGS_VERSION)),
        "dialects", dialects);
    const char *path = config_file(arena, config, SETTINGS_FILE);
    int error = file_replace(path, str(format(arena, "%s\n", json_print(arena, settings))));

    return error ? msg_cannot_save(arena, path, strerror(error)) : NULL;
}
