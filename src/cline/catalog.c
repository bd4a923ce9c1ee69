#include "cline/catalog.h"

#include <stdlib.h>

#include "base/utf8.h"
#include "cline/api.h"
#include "cline/model_ids.h"
#include "generated/messages.h"
#include "spec/model_options.h"

#define CACHE_VERSION 1
#define MAX_MODELS 5000

/* What Cline itself assumes of a model that its catalog does not describe. */
#define ASSUMED_CONTEXT 128000
#define ASSUMED_OUTPUT 8192

enum tier { TIER_PAID, TIER_FREE, TIER_PASS };

/* What the bundled list and the `cached` models know of `id`; zeroed if nothing. */
static struct model known_model(const cJSON *cached, const char *id)
{
    struct model known = { 0 };

    EACH(bundled, spec_models.fallback)
        if (same(bundled->id, id))
            known = *bundled;
    JSON_EACH(model, cached) {
        if (!same(json_get_string(model, "id"), id))
            continue;

        const cJSON *cost = json_get(model, "cost");
        size_t ceiling =
            MAX(json_get_count(model, "maxOutput"), json_get_count(model, "maxTokens"));

        known.context = MAX(known.context, (double)json_get_count(model, "contextWindow"));
        known.max_tokens = MAX(known.max_tokens, (double)ceiling);
        known.images |= json_has_string(json_get(model, "input"), "image");
        if (json_get_number(cost, "input", 0) > 0)
            known.price = (struct price){ .input = json_get_number(cost, "input", 0),
                                          .output = json_get_number(cost, "output", 0),
                                          .cache_read = json_get_number(cost, "cacheRead", 0),
                                          .cache_write = json_get_number(cost, "cacheWrite", 0) };
    }
    return known;
}

/* Whether the model takes `modality` or, with `output`, produces it. */
static bool has_modality(struct arena *arena, const cJSON *row, bool output, const char *modality)
{
    const cJSON *architecture = json_get(row, "architecture");
    const cJSON *list = json_get(architecture, output ? "output_modalities" : "input_modalities");
    struct str both = str(json_as_text(arena, json_get(architecture, "modality")));
    size_t arrow = MIN(str_find(both, str("->")), both.len);

    if (cJSON_IsArray(list))
        return json_has_string(list, modality);
    return str_has(output ? str_from(both, arrow) : str_slice(both, 0, arrow), modality);
}

/* Dollars for a million tokens. A router's "-1", for a varying price, gives 0. */
static double price(struct arena *arena, const cJSON *row, const char *key)
{
    double each = strtod(json_as_text(arena, json_get(json_get(row, "pricing"), key)), NULL);

    return each > 0 && each < 1 ? strtod(format(arena, "%.12g", each * 1e6), NULL) : 0;
}

static bool is_priced_at_zero(struct arena *arena, const cJSON *row)
{
    const cJSON *pricing = json_get(row, "pricing");

    return same(json_as_text(arena, json_get(pricing, "prompt")), "0") &&
           same(json_as_text(arena, json_get(pricing, "completion")), "0");
}

static void add_limits(struct arena *arena, cJSON *model, const cJSON *row, struct model known)
{
    const cJSON *served = json_get(row, "top_provider");
    size_t window = json_get_count(served, "context_length");
    size_t ceiling = json_get_count(served, "max_completion_tokens");

    window = window ? window : json_get_count(row, "context_length");
    window = window ? window : (size_t)known.context;
    window = window ? window : ASSUMED_CONTEXT;
    ceiling = ceiling ? ceiling : (size_t)known.max_tokens;
    ceiling = MIN(ceiling ? ceiling : ASSUMED_OUTPUT, window);
    json_add_number(arena, model, "contextWindow", (double)window);
    json_add_number(arena, model, "maxTokens",
                    (double)default_output_limit(spec_models.output_limit, ceiling));
    json_add_number(arena, model, "maxOutput", (double)ceiling);
}

/* Adds only the thinking levels that `row` states; the extension fills in the others. */
static void add_levels(struct arena *arena, cJSON *model, const cJSON *row)
{
    const cJSON *parameters = json_get(row, "supported_parameters");
    const cJSON *facts = json_get(row, "reasoning"), *mandatory = json_get(facts, "mandatory");
    cJSON *map = thinking_level_map(arena, json_get(facts, "supported_efforts"));

    json_add(arena, model, "reasoning",
             json_bool(arena, !row || json_has_string(parameters, "reasoning") ||
                                  json_has_string(parameters, "include_reasoning")));
    if (cJSON_IsBool(mandatory))
        json_add(arena, map, "off",
                 cJSON_IsTrue(mandatory) ? json_null(arena) : json_string(arena, "none"));
    json_add(arena, model, "thinkingLevelMap", json_first(map) ? map : NULL);
}

static struct price prices_in(struct arena *arena, const cJSON *row)
{
    return (struct price){ .input = price(arena, row, "prompt"),
                           .output = price(arena, row, "completion"),
                           .cache_read = price(arena, row, "input_cache_read"),
                           .cache_write = price(arena, row, "input_cache_write") };
}

static void add_prices(struct arena *arena, cJSON *model, struct price prices, bool included)
{
    struct cache_seconds seconds = model_family(json_get_string(model, "id")).cache_seconds;
    cJSON *cost = json_add_object(arena, model, "cost"), *lifetimes = json_object(arena);

    if (included)
        prices = (struct price){ 0 };
    json_add_number(arena, cost, "input", prices.input);
    json_add_number(arena, cost, "output", prices.output);
    json_add_number(arena, cost, "cacheRead", prices.cache_read);
    json_add_number(arena, cost, "cacheWrite", prices.cache_write);
    json_add_flag(arena, model, "included", included);
    if (seconds.short_tier)
        json_add_number(arena, lifetimes, "short", seconds.short_tier);
    if (seconds.long_tier)
        json_add_number(arena, lifetimes, "long", seconds.long_tier);
    json_add(arena, model, "promptCache", json_first(lifetimes) ? lifetimes : NULL);
}

/* Where `row` is NULL or gives no limit, what is known of the model holds. */
static void add_model(struct arena *arena, cJSON *models, const cJSON *entry, const cJSON *row,
                      enum tier tier, const cJSON *cached)
{
    const char *id = json_get_string(entry, "id"), *name = json_get_string(entry, "name");
    const char *row_id = json_get_string(row, "id");

    if (!id || !*id || !same(utf8_one_line(arena, str(id), 200), id) ||
        has_modality(arena, row, true, "image"))
        return;
    JSON_EACH(model, models)
        if (same(json_get_string(model, "id"), id))
            return;

    cJSON *model = json_add_object(arena, models, NULL);
    struct model known = known_model(cached, id);
    bool images = row ? has_modality(arena, row, false, "image") : known.images;
    bool tools = !row || json_has_string(json_get(row, "supported_parameters"), "tools");

    json_add_string(arena, model, "id", id);
    name = utf8_one_line(arena, str(name && *name ? name : id), 100);
    json_add_string(arena, model, "name",
                    tier == TIER_PASS ? msg_model_pass(arena, .name = name) : name);
    json_add_string(arena, model, "row", same(row_id, id) ? NULL : row_id);
    json_add(arena, model, "input",
             json_parse(arena, str(images ? "[\"text\",\"image\"]" : "[\"text\"]")));
    json_add_string(arena, model, "label", tier == TIER_FREE ? msg_model_free_label(arena) : NULL);
    json_add(arena, model, "tools", json_bool(arena, tools));
    add_limits(arena, model, row, known);
    add_levels(arena, model, row);
    add_prices(arena, model, row ? prices_in(arena, row) : known.price,
               tier != TIER_PAID || model_is_free(id) ||
                   (same(row_id, id) && is_priced_at_zero(arena, row)));
}

static enum tier tier_of(const cJSON *featured, const char *id)
{
    JSON_EACH(entry, json_get(featured, "free"))
        if (same(json_get_string(entry, "id"), id))
            return TIER_FREE;
    return model_is_pass(id) ? TIER_PASS : TIER_PAID;
}

/* pi's model definitions: recommended, free and ClinePass models first, then the rest. */
static cJSON *catalog_merge(struct arena *arena, const cJSON *featured, const cJSON *rows,
                            const cJSON *cached)
{
    static const char *const lists[] = { "recommended", "free", "clinePass" };
    cJSON *models = json_array(arena);
    size_t count = 0;

    for (size_t i = 0; i < COUNT(lists); i++) {
        JSON_EACH(entry, json_get(featured, lists[i])) {
            const char *id = str(json_get_string(entry, "id")).ptr;

            if (++count <= MAX_MODELS)
                add_model(arena, models, entry, model_find_row(rows, id),
                          same(lists[i], "clinePass") ? TIER_PASS : tier_of(featured, id), cached);
        }
    }
    JSON_EACH(row, rows)
        if (++count <= MAX_MODELS)
            add_model(arena, models, row, row, TIER_PAID, cached);
    return models;
}

static const cJSON *cached_models(struct arena *arena, const struct config *config)
{
    const cJSON *cache;

    config_file_load(arena, config, CATALOG_FILE, CACHE_VERSION, &cache);
    return json_get(cache, "models");
}

const cJSON *catalog_describe(struct arena *arena, const struct config *config, const char *id)
{
    cJSON *assumed = json_array(arena);

    JSON_EACH(model, cached_models(arena, config))
        if (same(json_get_string(model, "id"), id))
            return model;
    add_model(arena, assumed, json_member(arena, "id", json_string(arena, id)), NULL, TIER_PAID,
              NULL);
    return json_first(assumed);
}

static void on_rows(struct job *job)
{
    struct arena *arena = &job->arena;
    const cJSON *featured = job->state, *rows = api_result(&job->http);
    const cJSON *cached = cached_models(arena, &job->config);
    const char *recommended = json_get_string(json_first(json_get(featured, "recommended")), "id");
    cJSON *cache = json_object(arena);

    if (!http_ok(&job->http)) {
        api_fail(job);
        return;
    }

    /* Require `rows`, which have the limits and prices. Require `featured` only if a cache
     * exists, since a partial list is better than none. */
    if (!cJSON_IsArray(rows) || !json_first(catalog_merge(arena, NULL, rows, NULL)) ||
        (!json_first(catalog_merge(arena, featured, NULL, NULL)) && json_first(cached))) {
        job_fail(job, msg_catalog_odd(arena));
        return;
    }
    json_add_number(arena, cache, "version", CACHE_VERSION);
    json_add_string(arena, cache, "defaultModel",
                    recommended ? recommended : spec_models.default_model);

    const cJSON *models =
        json_add(arena, cache, "models", catalog_merge(arena, featured, rows, cached));
    size_t count = cJSON_GetArraySize(models);

    if (!job_failed(job, config_file_save(arena, &job->config, CATALOG_FILE, cache)))
        job_done(job, msg_models_listed(arena, .count = count),
                 json_member(arena, "models", json_number(arena, (double)count)));
}

static void on_featured(struct job *job)
{
    if (job->http.result) {
        api_fail(job);
        return;
    }
    job->state = (void *)api_result(&job->http);
    api_request(job, &(struct api_request){ .path = "/api/v1/ai/cline/models" }, on_rows);
}

void catalog_refresh(struct job *job, const cJSON *request)
{
    (void)request;
    api_request(job, &(struct api_request){ .path = "/api/v1/ai/cline/recommended-models" },
                on_featured);
}
