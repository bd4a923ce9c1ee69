#include "request/functions.h"

#include "route/routes.h"

static void add_property(struct arena *arena, cJSON *properties, const struct param *param)
{
    cJSON *property =
        json_add(arena, properties, param->name, json_typed(arena, TRAITS(param).schema_type));

    if (same(TRAITS(param).schema_type, "array"))
        json_add(arena, property, "items", json_typed(arena, "string"));
    if (param->choices.len) {
        cJSON *choices = json_add_array(arena, property, "enum");

        EACH(choice, param->choices)
            json_add_string(arena, choices, NULL, *choice);
    }
    json_add_string(arena, property, "description", param->doc);
}

static cJSON *schema_of(struct arena *arena, const struct host *host, const struct tool *tool)
{
    cJSON *schema = json_typed(arena, "object");
    cJSON *properties = json_add_object(arena, schema, "properties");
    cJSON *required = json_add_array(arena, schema, "required");

    EACH(param, tool->params) {
        if (!param->hidden || (param->flags_risk && host->approval == APPROVE_RISKY))
            add_property(arena, properties, param);
        if (param->required)
            json_add_string(arena, required, NULL, param->name);
    }
    EACH(param, spec_syntaxes.shared_params)
        add_property(arena, properties, param);
    return schema;
}

static void add_function(struct arena *arena, const struct host *host, cJSON *functions,
                         const struct tool *tool)
{
    cJSON *entry = json_add(arena, functions, NULL, json_typed(arena, "function"));
    cJSON *function = json_add_object(arena, entry, "function");

    json_add_string(arena, function, "name", tool->name);
    json_add_string(arena, function, "description", tool->doc);
    json_add(arena, function, "parameters",
             tool->schema ? tool->schema : schema_of(arena, host, tool));
}

cJSON *request_functions(struct arena *arena, const struct host *host)
{
    cJSON *functions = json_array(arena);

    EACH(tool, spec_tools)
        if (routes_offer(host, tool))
            add_function(arena, host, functions, tool);
    EACH(tool, host->toolset->foreign)
        add_function(arena, host, functions, tool);
    return functions;
}
