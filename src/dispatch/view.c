#include "dispatch/view.h"

static const char *const output_names[] = {
    [OUTPUT_GROUPED] = "grouped",
    [OUTPUT_PLAIN] = "plain",
    [OUTPUT_INSIDE] = "inside",
    [OUTPUT_COUNTS] = "counts",
};

cJSON *view_to_json(struct arena *arena, const struct view *view)
{
    cJSON *json = json_object(arena);

    json_add_string(arena, json, "tool", view->tool);
    json_add(arena, json, "values", view->values);
    json_add_string(arena, json, "output", output_names[view->output]);
    json_add_string(arena, json, "root", view->root);
    json_add_count(arena, json, "depth", view->depth);
    json_add_flag(arena, json, "file", view->root_is_file);
    json_add_flag(arena, json, "count", view->may_count);
    return json;
}

const struct view *view_from_json(struct arena *arena, const cJSON *json)
{
    if (!json)
        return NULL;

    struct view *view = NEW(arena, struct view);

    *view = (struct view){
        .tool = str(json_get_string(json, "tool")).ptr,
        .values = json_get(json, "values"),
        .root = str(json_get_string(json, "root")).ptr,
        .depth = json_get_count(json, "depth"),
        .root_is_file = json_get_bool(json, "file"),
        .may_count = json_get_bool(json, "count"),
    };
    for (size_t output = 0; output < COUNT(output_names); output++)
        if (same(json_get_string(json, "output"), output_names[output]))
            view->output = (enum output)output;
    return view;
}

struct file_globs view_globs(struct arena *arena, const struct view *view,
                             const struct view_spec *spec)
{
    struct str folder = str(view->root);

    folder = str_from(folder, str_starts(folder, "./") ? 2 : 0);
    folder.len -= str_ends(folder, "/");
    return file_globs_parse(arena, str(cJSON_GetStringValue(view_value(view, spec->glob))), folder);
}

bool is_limit_notice(struct str line)
{
    EACH(words, spec_explore.limit_words)
        if (str_starts(line, "[") && str_ends(line, "]") && str_has(line, *words))
            return true;
    return false;
}

bool output_is_cut(struct str output)
{
    for (struct str line; str_split(&output, '\n', &line);)
        if (is_limit_notice(line))
            return true;
    return false;
}

const struct language *language_of(const char *path)
{
    EACH(language, spec_explore.languages)
        if (path_ends_in(path, language->endings))
            return language;
    return NULL;
}
