#include "search/search.h"

static const char *const output_names[] = {
    [OUTPUT_GROUPED] = "grouped",
    [OUTPUT_PLAIN] = "plain",
    [OUTPUT_INSIDE] = "inside",
    [OUTPUT_COUNTS] = "counts",
};

cJSON *search_to_json(struct arena *arena, const struct search *search)
{
    cJSON *json = json_object(arena);

    json_add_string(arena, json, "tool", search->tool);
    json_add(arena, json, "values", search->values);
    json_add_string(arena, json, "output", output_names[search->output]);
    json_add_string(arena, json, "root", search->root);
    json_add_count(arena, json, "depth", search->depth);
    json_add_flag(arena, json, "file", search->root_is_file);
    return json;
}

const struct search *search_from_json(struct arena *arena, const cJSON *json)
{
    if (!json)
        return NULL;

    struct search *search = NEW(arena, struct search);

    *search = (struct search){
        .tool = str(json_get_string(json, "tool")).ptr,
        .values = json_get(json, "values"),
        .root = str(json_get_string(json, "root")).ptr,
        .depth = json_get_count(json, "depth"),
        .root_is_file = json_get_bool(json, "file"),
        .may_count = json_get_bool(json, "count"),
    };
    for (size_t output = 0; output < COUNT(output_names); output++)
        if (same(json_get_string(json, "output"), output_names[output]))
            search->output = (enum output)output;
    return search;
}

struct file_globs search_globs(struct arena *arena, const struct search *search,
                               const struct search_spec *spec)
{
    struct str folder = str_without_suffix(str_without_prefix(str(search->root), "./"), "/");

    return file_globs_parse(arena, str(cJSON_GetStringValue(search_value(search, spec->glob))),
                            folder);
}

const struct search_spec *search_spec_of(const struct search *search)
{
    EACH(tool, spec_tools)
        if (tool->search.kind &&
            (same(tool->name, search->tool) || strings_have(tool->aliases, str(search->tool))))
            return &tool->search;
    return NULL;
}

bool search_enters(const struct walk_entry *folder)
{
    return !strings_have(spec_explore.skipped, str(folder->name));
}

const struct language *language_of(const char *path)
{
    EACH(language, spec_explore.languages)
        if (path_ends_in(path, language->endings))
            return language;
    return NULL;
}
