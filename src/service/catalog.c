#include "service/catalog.h"

#include <stdlib.h>

#include "base/bounds.h"
#include "base/file.h"
#include "base/utf8.h"
#include "service/fault.h"

#define CACHE_VERSION 1
#define MAX_MODELS 5000

/* What Cline itself assumes of a model that its catalog does not describe. */
#define ASSUMED_CONTEXT 128000
#define ASSUMED_OUTPUT 8192

enum shelf { SHELF_PAID, SHELF_FREE, SHELF_PASS };

static const char *last_segment(const char *id)
{
    const char *slash = strrchr(id, '/');

    return slash ? slash + 1 : id;
}

static const cJSON *find_row(const cJSON *rows, const char *id)
{
    const cJSON *namesake = NULL;

    JSON_EACH(row, rows) {
        const char *other = str(json_get_string(row, "id")).ptr;

        if (same(other, id))
            return row;
        if (!namesake && same(last_segment(other), last_segment(id)))
            namesake = row;
    }
    return namesake;
}

/* `side` is 0 for what the model takes, 1 for what it gives. */
static bool has_modality(struct arena *arena, const cJSON *row, int side, const char *modality)
{
    const cJSON *architecture = json_get(row, "architecture");
    const cJSON *list = json_get(architecture, side ? "output_modalities" : "input_modalities");
    struct str both = str(json_as_text(arena, json_get(architecture, "modality")));
    size_t arrow = MIN(str_find(both, str("->")), both.len);

    if (cJSON_IsArray(list))
        return json_has_string(list, modality);
    return str_has(side ? str_from(both, arrow) : str_slice(both, 0, arrow), modality);
}

/* Dollars for a million tokens. A router's "-1" means that it depends. */
static double price(struct arena *arena, const cJSON *row, const char *key)
{
    double each = strtod(json_as_text(arena, json_get(json_get(row, "pricing"), key)), NULL);

    return each > 0 && each < 1 ? strtod(format(arena, "%.12g", each * 1e6), NULL) : 0;
}

static void add_model(struct arena *arena, cJSON *models, const cJSON *entry, const cJSON *row,
                      enum shelf shelf)
{
    static const char *const labels[] = { "", " (free; may be reserved for Cline's own apps)",
                                          " (ClinePass)" };
    static const char *const prices[][2] = {
        { "input", "prompt" },
        { "output", "completion" },
        { "cacheRead", "input_cache_read" },
        { "cacheWrite", "input_cache_write" },
    };
    const char *id = json_get_string(entry, "id"), *name = json_get_string(entry, "name");
    const cJSON *parameters = json_get(row, "supported_parameters");
    size_t context = json_get_count(row, "context_length");
    size_t output = json_get_count(json_get(row, "top_provider"), "max_completion_tokens");

    if (!id || !*id || !same(utf8_one_line(arena, str(id), 200), id) ||
        has_modality(arena, row, 1, "image"))
        return;
    JSON_EACH(model, models)
        if (same(json_get_string(model, "id"), id))
            return;

    cJSON *model = json_add_object(arena, models, NULL);

    context = context ? context : ASSUMED_CONTEXT;
    json_add_string(arena, model, "id", id);
    json_add_string(arena, model, "name",
                    format(arena, "%s%s", utf8_one_line(arena, str(name && *name ? name : id), 100),
                           labels[shelf]));
    json_add(arena, model, "reasoning",
             json_bool(arena, !row || json_has_string(parameters, "reasoning") ||
                                  json_has_string(parameters, "include_reasoning")));
    json_add(arena, model, "input",
             json_parse(arena, str(has_modality(arena, row, 0, "image") ? "[\"text\",\"image\"]"
                                                                        : "[\"text\"]")));
    json_add_number(arena, model, "contextWindow", (double)context);
    json_add_number(arena, model, "maxTokens",
                    (double)MIN(output ? output : ASSUMED_OUTPUT, context));
    json_add_flag(arena, model, "included", shelf != SHELF_PAID);
    json_add_string(arena, model, "label",
                    shelf == SHELF_FREE ? "free; may be reserved for Cline's apps" : NULL);

    cJSON *cost = json_add_object(arena, model, "cost");

    for (size_t i = 0; i < COUNT(prices); i++)
        json_add_number(arena, cost, prices[i][0],
                        shelf == SHELF_PAID ? price(arena, row, prices[i][1]) : 0);
}

static enum shelf shelf_of(const cJSON *featured, const char *id)
{
    JSON_EACH(entry, json_get(featured, "free"))
        if (same(json_get_string(entry, "id"), id))
            return SHELF_FREE;
    return str_starts(str(id), "cline-pass/") ? SHELF_PASS : SHELF_PAID;
}

cJSON *catalog_merge(struct arena *arena, const cJSON *featured, const cJSON *rows)
{
    static const char *const lists[] = { "recommended", "free", "clinePass" };
    cJSON *models = json_array(arena);
    size_t count = 0;

    for (size_t i = 0; i < COUNT(lists); i++) {
        JSON_EACH(entry, json_get(featured, lists[i])) {
            const char *id = str(json_get_string(entry, "id")).ptr;

            if (++count <= MAX_MODELS)
                add_model(arena, models, entry, find_row(rows, id),
                          same(lists[i], "clinePass") ? SHELF_PASS : shelf_of(featured, id));
        }
    }
    JSON_EACH(row, rows)
        if (++count <= MAX_MODELS)
            add_model(arena, models, row, row, SHELF_PAID);
    return models;
}

static bool has_cache(struct job *job, const char *path)
{
    struct buf text = buf_new(&job->arena);

    return !file_read(path, MAX_REPLY_BYTES, &text) &&
           json_first(json_get(json_parse(&job->arena, buf_str(&text)), "models"));
}

static void on_rows(struct job *job)
{
    struct arena *arena = &job->arena;
    const cJSON *featured = job->state, *rows = http_ok(&job->http) ? http_data(&job->http) : NULL;
    const char *path = config_file(arena, &job->config, CATALOG_FILE);
    cJSON *cache = json_object(arena), *event = json_typed(arena, "done");

    if (!http_ok(&job->http)) {
        job_fail(job, fault_explain_exchange(&job->http));
        return;
    }

    /* The full list has the limits and prices. Without the other, a first list still beats none. */
    if (!cJSON_IsArray(rows) || !json_first(catalog_merge(arena, NULL, rows)) ||
        (!json_first(catalog_merge(arena, featured, NULL)) && has_cache(job, path))) {
        job_fail(job, "Cline sent an empty or odd model list, so the last good one stays.");
        return;
    }
    json_add_number(arena, cache, "version", CACHE_VERSION);

    const cJSON *models = json_add(arena, cache, "models", catalog_merge(arena, featured, rows));
    int error = file_replace(path, str(format(arena, "%s\n", json_print(arena, cache))));

    json_add_number(arena, event, "count", cJSON_GetArraySize(models));
    if (error)
        job_fail(job,
                 format(arena, "Cannot save the model list to %s: %s.", path, strerror(error)));
    else
        job_finish(job, event);
}

static void on_featured(struct job *job)
{
    if (job->http.result) {
        job_fail(job, fault_explain_exchange(&job->http));
        return;
    }
    job->state = http_ok(&job->http) ? (void *)http_data(&job->http) : NULL;
    job_request(job, &(struct http_request){ .path = "/api/v1/ai/cline/models" }, on_rows);
}

void catalog_refresh(struct job *job, const cJSON *request)
{
    (void)request;
    job_request(job, &(struct http_request){ .path = "/api/v1/ai/cline/recommended-models" },
                on_featured);
}
