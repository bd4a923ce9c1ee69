/* Which of a tool's routes can be taken, and in which order they are tried. */
#pragma once

#include "route/handling.h"

#define SKILLS_TAG "<available_skills>"

enum skip_reason {
    SKIP_NONE,
    /* The route cannot serve this session at all. */
    SKIP_UNDECLARED,
    SKIP_NO_PROGRAM,
    SKIP_NO_SKILLS,
    SKIP_UNFIT,
    SKIP_UNREACHABLE,
    /* The route does not suit this call. */
    SKIP_CONDITION,
    SKIP_TRIED,
};

enum skip_reason route_unusable(const struct host *host, const struct route *route);
enum skip_reason route_skip_reason(const struct handling *handling, const struct route *route);

/*
 * The route to try after `previous`; the first if that is NULL. Routes whose `prefer_if` holds
 * come first.
 */
const struct route *next_route(const struct host *host, const struct tool *tool,
                               const struct route *previous);

#define EACH_ROUTE(route, host, tool)                                                              \
    for (const struct route *(route) = NULL; ((route) = next_route(host, tool, route));)

/* The first usable route, of any tool, that names `handler`; or NULL. */
const struct route *route_with_handler(const struct host *host, enum handler handler);

/* Whether the model is told about the spec tool. */
bool routes_offer(const struct host *host, const struct tool *tool);
