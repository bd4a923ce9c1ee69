#include "spec/model_options.h"

const char *const thinking_levels[] = { "minimal", "low", "medium", "high", "xhigh", "max", NULL };

cJSON *thinking_level_map(struct arena *arena, const cJSON *efforts)
{
    cJSON *map = json_object(arena);

    for (const char *const *level = thinking_levels; *level && json_first(efforts); level++)
        json_add(arena, map, *level,
                 json_has_string(efforts, *level) ? json_string(arena, *level) : json_null(arena));
    return map;
}

size_t default_output_limit(struct output_rule rule, size_t ceiling)
{
    double wanted = MAX(rule.least, (double)ceiling * rule.percent / 100);

    return MIN(ceiling, (size_t)MIN(wanted, rule.most));
}
