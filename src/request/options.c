#include "request/options.h"

#include <stdlib.h>

#include "cline/model_ids.h"
#include "spec/model_options.h"

const char *nearest_level(const cJSON *offered, const char *level)
{
    const char *nearest = NULL;
    int wanted = 0, least = 0;

    while (thinking_levels[wanted] && !same(thinking_levels[wanted], level))
        wanted++;
    for (int i = 0; thinking_levels[i]; i++) {
        if (json_has_string(offered, thinking_levels[i]) &&
            (!nearest || abs(i - wanted) <= least)) {
            nearest = thinking_levels[i];
            least = abs(i - wanted);
        }
    }
    return nearest;
}

/* In pi's thinkingLevelMap, null marks a level that the model lacks. */
static const char *fit_level(struct arena *arena, const cJSON *model, const char *level)
{
    const cJSON *map = json_get(model, "thinkingLevelMap");
    cJSON *offered = json_array(arena);

    if (!json_get_bool(model, "reasoning"))
        return NULL;
    if (!level || same(level, "off"))
        return cJSON_IsNull(json_get(map, "off")) ? NULL : "off";
    for (const char *const *name = thinking_levels; *name; name++)
        if (json_get(map, *name) ? json_get_string(map, *name) != NULL : !same(*name, "max"))
            json_add_string(arena, offered, NULL, *name);
    level = nearest_level(offered, level);
    return json_get_string(map, level) ? json_get_string(map, level) : level;
}

static size_t lower_of(size_t a, size_t b)
{
    return a && b ? MIN(a, b) : MAX(a, b);
}

static const cJSON *make_cache_mark(struct arena *arena, const struct config *config,
                                    const struct chat_params *params, struct family family)
{
    const char *retention = params->cache_retention;
    cJSON *mark = json_typed(arena, "ephemeral");
    double hours = family.cache_seconds.long_tier / 3600;

    if (!retention && same(config_env(config, "PI_CACHE_RETENTION"), "long"))
        retention = "long";
    if (same(retention, "long") && hours)
        json_add_string(arena, mark, "ttl", format(arena, "%gh", hours));
    return same(retention, "none") ? NULL : mark;
}

struct request_options request_options_make(struct arena *arena, const struct config *config,
                                            const struct chat_params *params,
                                            struct model_quirks quirks)
{
    const cJSON *model = params->model;
    struct family family = model_family(params->model_id);
    size_t usual = json_get_count(model, "maxTokens"), asked = params->max_tokens;
    size_t ceiling = MAX(usual, json_get_count(model, "maxOutput"));

    family.pad_reasoning |= quirks.pad_reasoning;
    return (struct request_options){
        .family = family,
        .quirks = quirks,
        .level = fit_level(arena, model, params->reasoning),
        .limit = lower_of(asked ? lower_of(asked, ceiling) : usual, quirks.output_limit),
        .window = lower_of(json_get_count(model, "contextWindow"), quirks.window),
        .cache_mark = quirks.no_cache_marks ? NULL : make_cache_mark(arena, config, params, family),
        .images = json_has_string(json_get(model, "input"), "image") && !quirks.no_images,
    };
}

size_t request_options_output_limit(const struct request_options *options, size_t input_tokens)
{
    size_t room = options->window - MIN(options->window, input_tokens);

    return options->window ? MIN(options->limit, MAX(room, FEWEST_OUTPUT_TOKENS)) : options->limit;
}

static void switch_thinking_off(struct arena *arena, struct family family, cJSON *body)
{
    if (family.off == OFF_EFFORT_NONE)
        json_add_string(arena, body, "reasoning_effort", "none");
    else
        json_add(arena, json_add_object(arena, body, "reasoning"),
                 family.off == OFF_EXCLUDE ? "exclude" : "enabled",
                 json_bool(arena, family.off == OFF_EXCLUDE));
    if (family.thinking_switch)
        json_add(arena, body, "thinking", json_typed(arena, "disabled"));
}

static void add_thinking(struct arena *arena, const struct request_options *options, cJSON *body)
{
    const char *learnt = json_get_string(options->quirks.levels, options->level);
    const char *level = learnt ? learnt : options->level;

    if (same(level, "off"))
        switch_thinking_off(arena, options->family, body);
    else if (str(level).len)
        json_add_string(arena, body, "reasoning_effort", level);
}

void request_options_add_members(struct arena *arena, const struct request_options *options,
                                 const struct chat_params *params, size_t input_tokens, cJSON *body)
{
    const cJSON *users = params->sampling;
    const struct family *family = &options->family;
    size_t limit = request_options_output_limit(options, input_tokens);

    /* Leave out a member that the user has set under any name: upstreams refuse to get both. */
    if (limit && !json_get(users, "max_tokens") && !json_get(users, "max_completion_tokens"))
        json_add_number(arena, body,
                        family->max_completion_tokens != options->quirks.other_limit_name
                            ? "max_completion_tokens"
                            : "max_tokens",
                        (double)limit);
    if (!json_get(users, "reasoning") && !json_get(users, "reasoning_effort") &&
        !json_get(users, "thinking"))
        add_thinking(arena, options, body);
    if (family->cache_request)
        json_add(arena, body, "cache_control", options->cache_mark);
    if (family->allow_fallbacks)
        json_add_flag(arena, json_add_object(arena, body, "provider"), "allow_fallbacks", true);
    json_add(arena, body, "temperature", params->temperature);
}
