#include "turn/request.h"

#include "prompt/history.h"
#include "prompt/system.h"

#define BYTES_PER_TOKEN 3
#define TOKENS_PER_IMAGE 1600
#define FEWEST_OUTPUT_TOKENS 4096

static struct family family_of(const char *model)
{
    EACH(family, spec_models.families)
        EACH(id, family->ids)
            if (str_find_nocase(str(model), *id) != NOT_FOUND)
                return *family;
    return (struct family){ 0 };
}

static void add_reasoning(struct arena *arena, cJSON *head, const cJSON *request,
                          struct family family)
{
    const cJSON *model = json_get(request, "model");
    const char *level = json_get_string(request, "reasoning");

    if (!json_get_bool(model, "reasoning"))
        return;
    if (level && !same(level, "off")) {
        const char *mapped = json_get_string(json_get(model, "thinkingLevelMap"), level);

        json_add_string(arena, head, "reasoning_effort",
                        mapped               ? mapped
                        : same(level, "max") ? "xhigh"
                                             : level);
        return;
    }
    json_add(arena, json_add_object(arena, head, "reasoning"), "enabled", json_bool(arena, false));
    if (family.thinking_switch)
        json_add(arena, head, "thinking", json_typed(arena, "disabled"));
}

/* Upstreams refuse a request whose input and output limit together pass the window. */
static size_t output_limit(const cJSON *request, size_t input_tokens)
{
    const cJSON *model = json_get(request, "model");
    size_t window = json_get_count(model, "contextWindow"),
           limit = json_get_count(model, "maxTokens");
    size_t asked = json_get_count(request, "maxTokens");

    limit = asked && (!limit || asked < limit) ? asked : limit;
    return window ? MIN(limit, MAX(window - MIN(window, input_tokens), FEWEST_OUTPUT_TOKENS))
                  : limit;
}

bool request_build(struct job *job, const struct conversation *conversation,
                   const struct turn_state *state, struct chat_body *body)
{
    struct arena *arena = &job->arena;
    const cJSON *request = conversation->request, *model = conversation->model;
    const struct host *host = &conversation->host;
    const char *id = json_get_string(model, "id");
    struct family family = family_of(id);
    bool cache = !same(json_get_string(request, "cacheRetention"), "none");
    struct history_options options = {
        .toolset = host->toolset,
        .system = prompt_system(arena, host, state->native),
        .model = id,
        .next = state,
        .native = state->native,
        .images = json_has_string(json_get(model, "input"), "image"),
        .cache_parts = cache && family.cache_parts,
    };

    *body = (struct chat_body){ buf_new(arena), json_object(arena) };
    buf_puts(&body->json, "{\"messages\":");

    size_t start = body->json.len;
    struct image_total images = prompt_history(&body->json, &conversation->transcript, &options);
    size_t end = body->json.len;

    body->tokens =
        (end - MIN(end, images.bytes)) / BYTES_PER_TOKEN + images.count * TOKENS_PER_IMAGE;
    json_add_string(arena, body->head, "model", id);
    json_add_flag(arena, body->head, "stream", true);
    json_add_flag(arena, json_add_object(arena, body->head, "stream_options"), "include_usage",
                  true);
    if (state->native) {
        const cJSON *tools = json_add(arena, body->head, "tools", prompt_functions(arena, host));

        body->tokens += strlen(json_print(arena, tools)) / BYTES_PER_TOKEN;
    }
    if (output_limit(request, body->tokens))
        json_add_number(arena, body->head,
                        family.max_completion_tokens ? "max_completion_tokens" : "max_tokens",
                        (double)output_limit(request, body->tokens));
    json_add(arena, body->head, "temperature", json_get(request, "temperature"));
    add_reasoning(arena, body->head, request, family);
    if (cache && family.cache_request)
        json_add(arena, body->head, "cache_control", json_typed(arena, "ephemeral"));
    JSON_EACH(parameter, cJSON_IsObject(json_get(request, "samplingParams"))
                             ? json_get(request, "samplingParams")
                             : NULL)
        if (!json_get(body->head, parameter->string) && !same(parameter->string, "messages"))
            json_add(arena, body->head, parameter->string, parameter);

    /* The head's members follow the messages: its opening brace becomes their comma. */
    json_write(&body->json, body->head);
    body->json.ptr[end] = ',';
    body->messages = str_slice(buf_str(&body->json), start, end);
    if (body->json.len > MAX_REQUEST_BYTES)
        job_fail(job, REQUEST_TOO_LARGE);
    return !job->finished;
}
