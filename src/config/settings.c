#include "config/settings.h"

#include "base/os.h"
#include "generated/messages.h"

#define SETTINGS_FILE "settings.json"
#define SETTINGS_VERSION 1

static failure_t load(struct arena *arena, const struct config *config, const cJSON **settings)
{
    return config_file_load(arena, config, SETTINGS_FILE, SETTINGS_VERSION, settings);
}

failure_t settings_dialect(struct arena *arena, const struct config *config, const char *model,
                           struct dialect *dialect)
{
    const char *name = config_env(config, DIALECT_VARIABLE);
    failure_t failure = msg_bad_dialect_variable(arena);
    const cJSON *settings;

    *dialect = (struct dialect){ .reason = DIALECT_BY_VARIABLE };
    if (!name) {
        if ((failure = load(arena, config, &settings)))
            return failure;
        name = json_get_string(json_get(settings, "dialects"), model);
        dialect->reason = name ? DIALECT_SAVED : DIALECT_USUAL;
        failure = msg_bad_saved_dialect(arena);
    }
    dialect->native = str_is_nocase(str_trim(str(name)), "native");
    return !name || dialect->native || str_is_nocase(str_trim(str(name)), "xml") ? NULL : failure;
}

failure_t settings_check(struct arena *arena, const struct config *config)
{
    struct str route = str_trim(str(config_env(config, "PI_CLINE_MULTI_BLOCK")));

    return !route.len || str_is_nocase(route, "edit") || str_is_nocase(route, "write")
               ? NULL
               : msg_bad_multi_block(arena);
}

/* Saves `text` under `key`, in the object `section` if one is given. NULL removes the key. */
static failure_t save(struct arena *arena, const struct config *config, const char *section,
                      const char *key, const char *text)
{
    const cJSON *settings, *value = text ? json_string(arena, text) : NULL;
    int lock = config_files_lock(arena, config);
    failure_t failure = load(arena, config, &settings);

    if (!settings)
        settings = json_member(arena, "version", json_number(arena, SETTINGS_VERSION));
    if (section) {
        value = json_with(arena, json_get(settings, section), key, value);
        key = section;
    }
    if (!failure)
        failure =
            config_file_save(arena, config, SETTINGS_FILE, json_with(arena, settings, key, value));
    os_unlock(lock);
    return failure;
}

failure_t settings_save_dialect(struct arena *arena, const struct config *config, const char *model,
                                const char *dialect)
{
    return save(arena, config, "dialects", model, dialect);
}

const char *settings_mode_model(struct arena *arena, const struct config *config, const char *mode)
{
    const cJSON *settings;

    if (load(arena, config, &settings))
        return NULL;
    return json_get_string(json_get(settings, "modeModels"), mode);
}

failure_t settings_save_mode_model(struct arena *arena, const struct config *config,
                                   const char *mode, const char *model)
{
    return save(arena, config, "modeModels", mode, model);
}

const struct setting setting_approve = {
    .name = "approve",
    .variable = "PI_CLINE_APPROVE",
    .count = 3,
    .values = { [APPROVE_OFF] = "off", [APPROVE_RISKY] = "risky", [APPROVE_ALL] = "all" }
};
const struct setting setting_web = {
    .name = "web", .variable = "PI_CLINE_WEB", .count = 2, .values = { "off", "on" }
};
const struct setting setting_mcp = {
    .name = "mcp", .variable = "PI_CLINE_MCP", .count = 2, .values = { "off", "on" }
};
const struct setting setting_mode = {
    .name = "mode", .variable = "PI_CLINE_MODE", .count = 2, .values = { "act", "plan" }
};

failure_t setting_parse(struct arena *arena, const struct setting *setting, const char *source,
                        const char *text, size_t *value)
{
    struct buf known = buf_new(arena);

    for (*value = 0; *value < setting->count; ++*value) {
        if (!text || str_is_nocase(str_trim(str(text)), setting->values[*value]))
            return NULL;
        buf_add_item(&known, ", ", setting->values[*value]);
    }
    *value = 0;
    return msg_bad_setting(arena, .source = source, .values = known.ptr);
}

failure_t setting_read(struct arena *arena, const struct config *config,
                       const struct setting *setting, const cJSON *choices, size_t *value)
{
    const char *given = config_env(config, setting->variable);
    failure_t failure = given || choices ? NULL : load(arena, config, &choices);
    const cJSON *chosen = json_get(choices, setting->name);

    *value = 0;
    if (failure)
        return failure;
    if (given)
        return setting_parse(arena, setting, setting->variable, given, value);
    return setting_parse(arena, setting,
                         msg_setting_in_file(arena, .name = setting->name, .file = SETTINGS_FILE),
                         chosen ? json_as_text(arena, chosen) : NULL, value);
}

failure_t setting_save(struct arena *arena, const struct config *config,
                       const struct setting *setting, size_t value)
{
    return save(arena, config, NULL, setting->name, setting->values[value]);
}
