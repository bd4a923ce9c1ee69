#include "route/routes.h"

#include "base/template.h"
#include "spec/model_options.h"

/* Whether `schema` has each argument that `route` always sends, and requires no other. */
static bool fits_schema(const struct route *route, const cJSON *schema)
{
    const cJSON *properties = json_get(schema, "properties"),
                *required = json_get(schema, "required");
    int supplied = 0;

    if (!properties || route->handler || route->forward || builtin_named(str(route->tool)))
        return true;
    EACH(arg, route->args) {
        if (!arg->param && !json_get(properties, arg->name))
            return false;
        supplied += json_has_string(required, arg->name);
    }
    return supplied == cJSON_GetArraySize(required);
}

/* pi writes each punctuation mark in the name of a server as "_". */
static bool is_name_for(struct str name, struct str given)
{
    for (size_t i = 0; i < MIN(name.len, given.len); i++)
        if ((name.ptr[i] | 0x20) != ((is_word(given.ptr[i]) ? given.ptr[i] : '_') | 0x20))
            return false;
    return name.len == given.len;
}

/* Whether pi has what the route `reaches`. With no `values`, the placeholder fits any name. */
static bool is_reachable(const struct host *host, const struct route *route, const cJSON *values)
{
    struct str rest = str(route->reaches), ending = str("");
    struct template_piece start, param = { 0 };

    if (!host->indirect_tools || !template_next(&rest, &start))
        return true;
    template_next(&rest, &param);
    JSON_EACH(value, values)
        if (str_is(param.text, value->string))
            ending = str(cJSON_GetStringValue(value));
    JSON_EACH(known, host->indirect_tools) {
        struct str name = str(known->string);

        /* The model may give the whole name, as pi's prompt does. */
        if (str_find(name, start.text) == 0 &&
            ((param.placeholder && !values) || is_name_for(name, ending) ||
             is_name_for(str_from(name, start.text.len), ending)))
            return true;
    }
    return false;
}

enum skip_reason route_unusable(const struct host *host, const struct route *route)
{
    const cJSON *declaration = toolset_declaration(host->toolset, route->tool);

    if (!declaration)
        return SKIP_UNDECLARED;
    if (!fits_schema(route, json_get(declaration, "parameters")))
        return SKIP_UNFIT;
    if (!is_reachable(host, route, NULL))
        return SKIP_UNREACHABLE;
    if (route->program && !disk_has_program(&host->workspace, route->program))
        return SKIP_NO_PROGRAM;
    if (route->handler == HANDLER_SKILL_LOOKUP && !str_has(str(host->system), SKILLS_TAG))
        return SKIP_NO_SKILLS;
    return SKIP_NONE;
}

enum skip_reason route_skip_reason(const struct handling *handling, const struct route *route)
{
    const cJSON *condition = route->when ? json_get(handling->bound->values, route->when) : NULL;

    if (route->when && (!condition || cJSON_IsFalse(condition)))
        return SKIP_CONDITION;
    if (route->retry && handling->part)
        return SKIP_TRIED;
    if (!is_reachable(handling->host, route, handling->bound->values))
        return SKIP_UNREACHABLE;
    return route_unusable(handling->host, route);
}

const struct route *next_route(const struct host *host, const struct tool *tool,
                               const struct route *previous)
{
    bool passed = !previous;

    for (int preferred = 1; preferred >= 0; preferred--) {
        EACH(route, tool->routes) {
            if (preferred != (route->prefer_if && host_has_setting(host, route->prefer_if)))
                continue;
            if (passed)
                return route;
            passed = route == previous;
        }
    }
    return NULL;
}

const struct route *route_with_handler(const struct host *host, enum handler handler)
{
    EACH(tool, spec_tools)
        EACH_ROUTE(route, host, tool)
            if (route->handler == handler && !route_unusable(host, route))
                return route;
    return NULL;
}

bool routes_offer(const struct host *host, const struct tool *tool)
{
    bool suits = !tool->models.len || model_id_has_any(host->model, tool->models);

    if (!suits || tool->hidden || toolset_find(host->toolset, str(tool->name)) != tool)
        return false;
    EACH(route, tool->routes)
        if (!route_unusable(host, route))
            return true;
    return tool->show.len;
}
