#include "spec/model_options.h"

#include <stdio.h>
#include <stdlib.h>

bool model_id_has(const char *id, const char *part)
{
    struct str name = str_without_suffix(str(part), "+");

    if (!str_ends(str(part), "+"))
        return str_find_nocase(str(id), part) != NOT_FOUND;
    while (name.len && is_digit(name.ptr[name.len - 1]))
        name.len--;

    char stem[64];

    snprintf(stem, sizeof(stem), "%.*s", STR_ARG(name));

    size_t at = str_find_nocase(str(id), stem);

    return at != NOT_FOUND &&
           strtol(id + at + strlen(stem), NULL, 10) >= strtol(part + name.len, NULL, 10);
}

bool model_id_has_any(const char *id, struct strings parts)
{
    EACH(part, parts)
        if (model_id_has(id, *part))
            return true;
    return false;
}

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
