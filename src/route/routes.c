#include "route/routes.h"

enum skip_reason route_unusable(const struct host *host, const struct route *route)
{
    if (!toolset_declaration(host->toolset, route->tool))
        return SKIP_UNDECLARED;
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
    bool suits = !tool->models.len;

    EACH(family, tool->models)
        suits |= str_find_nocase(str(host->model), *family) != NOT_FOUND;
    if (!suits || tool->hidden || toolset_find(host->toolset, str(tool->name)) != tool)
        return false;
    EACH(route, tool->routes)
        if (!route_unusable(host, route))
            return true;
    return tool->show.len;
}
