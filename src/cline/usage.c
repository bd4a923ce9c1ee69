#include "cline/usage.h"

#include "cline/model_ids.h"

/* What the service says the reply cost, or a negative number if it does not say. */
static double reported_cost(const cJSON *usage, bool included)
{
    double cost = json_get_number(usage, "cost", -1);
    double upstream =
        json_get_number(json_get(usage, "cost_details"), "upstream_inference_cost", -1);
    double market = json_get_number(usage, "market_cost", -1);
    double total = json_get_bool(usage, "is_byok") ? MAX(cost, 0) + MAX(upstream, 0)
                   : cost > 0                      ? cost
                                                   : upstream;

    /* A free or ClinePass model costs the user nothing; the figures are what Cline pays. */
    if (included)
        return 0;
    if (total > 0)
        return total;
    return market >= 0 ? market : MAX(cost, upstream);
}

static size_t either_count(const cJSON *usage, const char *detail, const char *otherwise)
{
    size_t count = json_get_count(json_get(usage, "prompt_tokens_details"), detail);

    return count ? count : json_get_count(usage, otherwise);
}

cJSON *usage_for_pi(struct arena *arena, const cJSON *reported, const cJSON *model,
                    size_t context_if_unknown)
{
    static const char *const names[] = { "input", "output", "cacheRead", "cacheWrite" };
    size_t read = either_count(reported, "cached_tokens", "cache_read_input_tokens");
    size_t written = either_count(reported, "cache_write_tokens", "cache_creation_input_tokens");
    size_t prompt = MAX(json_get_count(reported, "prompt_tokens"), read + written);
    const size_t tokens[] = { prompt - read - written,
                              json_get_count(reported, "completion_tokens"), read, written };
    const cJSON *thought =
        json_get(json_get(reported, "completion_tokens_details"), "reasoning_tokens");
    double listed[COUNT(names)], listed_total = 0;
    cJSON *usage = json_object(arena);

    for (size_t i = 0; i < COUNT(names); i++) {
        json_add_number(arena, usage, names[i], (double)tokens[i]);
        listed[i] = (double)tokens[i] * json_get_number(json_get(model, "cost"), names[i], 0) / 1e6;
        listed_total += listed[i];
    }
    json_add_number(arena, usage, "totalTokens",
                    (double)(prompt ? prompt + tokens[1] : context_if_unknown));
    json_add(arena, usage, "reasoning", cJSON_IsNumber(thought) ? thought : NULL);

    /* Split the service's total in proportion to the catalog's prices, since it gives no parts. */
    double total = reported_cost(reported, json_get_bool(model, "included") ||
                                               model_is_free(json_get_string(model, "id")));
    cJSON *cost = json_add_object(arena, usage, "cost");

    for (size_t i = 0; i < COUNT(names); i++)
        json_add_number(arena, cost, names[i],
                        total >= 0 && listed_total > 0 ? listed[i] / listed_total * total
                                                       : listed[i]);
    json_add_number(arena, cost, "total", total >= 0 ? total : listed_total);
    json_add_flag(arena, cost, "totalFromProvider", total >= 0);
    return usage;
}

cJSON *usage_estimated(struct arena *arena, const cJSON *so_far, const cJSON *model,
                       struct usage_estimate estimate)
{
    size_t input = json_get_count(so_far, "prompt_tokens");
    size_t cached = either_count(so_far, "cached_tokens", "cache_read_input_tokens");
    size_t output = (estimate.output_bytes + OUTPUT_BYTES_PER_TOKEN - 1) / OUTPUT_BYTES_PER_TOKEN;
    cJSON *counts = json_object(arena);

    if (!input && json_get_number(json_get(model, "cost"), "cacheRead", 0) > 0)
        cached = estimate.repeated;
    json_add_count(arena, counts, "prompt_tokens", input ? input : estimate.input);
    json_add_count(arena, counts, "cache_read_input_tokens", cached);
    json_add_count(arena, counts, "completion_tokens",
                   MAX(output, json_get_count(so_far, "completion_tokens")));
    return json_with(arena, usage_for_pi(arena, counts, model, 0), "totalTokens",
                     json_number(arena, (double)estimate.context));
}
