#include "request/model_quirks.h"

#include "base/log.h"
#include "base/os.h"
#include "spec/spec.h"

#define QUIRKS_FILE "mends.json"
#define QUIRKS_VERSION 1
#define DAY_MS (24 * 3600 * 1000.0)

static const cJSON *load_models(struct arena *arena, const struct config *config)
{
    const cJSON *file;

    config_file_load(arena, config, QUIRKS_FILE, QUIRKS_VERSION, &file);
    return json_get(file, "models");
}

struct model_quirks model_quirks_load(struct arena *arena, const struct config *config,
                                      const char *model)
{
    const cJSON *json = json_get(load_models(arena, config), model);
    double age = (double)os_time_ms() - json_get_number(json, "time", 0);

    if (age > spec_errors.mend.days * DAY_MS)
        return (struct model_quirks){ 0 };
    return (struct model_quirks){
        .levels = json_get(json, "levels"),
        .output_limit = json_get_count(json, "outputLimit"),
        .window = json_get_count(json, "window"),
        .refused_bytes = json_get_count(json, "refusedBytes"),
        .refused_images = json_get_count(json, "refusedImages"),
        .unsigned_until = json_get_number(json, "unsignedUntil", 0),
        .other_limit_name = json_get_bool(json, "otherLimitName"),
        .no_earlier_reasoning = json_get_bool(json, "noEarlierReasoning"),
        .pad_reasoning = json_get_bool(json, "padReasoning"),
        .no_cache_marks = json_get_bool(json, "noCacheMarks"),
        .no_images = json_get_bool(json, "noImages"),
        .no_tools = json_get_bool(json, "noTools"),
    };
}

static const cJSON *encode(struct arena *arena, const struct model_quirks *quirks)
{
    cJSON *json = json_object(arena);

    json_add_number(arena, json, "time", (double)os_time_ms());
    json_add(arena, json, "levels", quirks->levels);
    json_add_count(arena, json, "outputLimit", quirks->output_limit);
    json_add_count(arena, json, "window", quirks->window);
    json_add_count(arena, json, "refusedBytes", quirks->refused_bytes);
    json_add_count(arena, json, "refusedImages", quirks->refused_images);
    if (quirks->unsigned_until)
        json_add_number(arena, json, "unsignedUntil", quirks->unsigned_until);
    json_add_flag(arena, json, "otherLimitName", quirks->other_limit_name);
    json_add_flag(arena, json, "noEarlierReasoning", quirks->no_earlier_reasoning);
    json_add_flag(arena, json, "padReasoning", quirks->pad_reasoning);
    json_add_flag(arena, json, "noCacheMarks", quirks->no_cache_marks);
    json_add_flag(arena, json, "noImages", quirks->no_images);
    json_add_flag(arena, json, "noTools", quirks->no_tools);
    return json;
}

void model_quirks_save(struct arena *arena, const struct config *config, const char *model,
                       const struct model_quirks *quirks)
{
    if (!quirks && !json_get(load_models(arena, config), model))
        return;

    int lock = config_files_lock(arena, config);
    cJSON *file = json_object(arena);

    json_add_number(arena, file, "version", QUIRKS_VERSION);
    json_add(
        arena, file, "models",
        json_with(arena, load_models(arena, config), model, quirks ? encode(arena, quirks) : NULL));

    failure_t failure = config_file_save(arena, config, QUIRKS_FILE, file);

    os_unlock(lock);
    if (failure)
        log_record("error", json_string(arena, failure));
}
