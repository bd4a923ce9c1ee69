/* Which of a tool's routes can be taken, and in which order they are tried. */
#pragma once

#include "dispatch/handling.h"

#define SKILLS_TAG "<available_skills>"

enum obstacle {
    OBSTACLE_NONE,
    /* The route cannot serve this session at all. */
    OBSTACLE_UNDECLARED,
    OBSTACLE_NO_PROGRAM,
    OBSTACLE_NO_SKILLS,
    /* It does not suit this call. */
    OBSTACLE_CONDITION,
    OBSTACLE_TRIED,
    OBSTACLE_OTHER_PART,
};

enum obstacle route_unusable(const struct host *host, const struct route *route);
enum obstacle route_obstacle(const struct handling *handling, const struct route *route);

/* The route to try after `previous`, or first after NULL. Those that a setting prefers lead. */
const struct route *next_route(const struct host *host, const struct tool *tool,
                               const struct route *previous);

#define EACH_ROUTE(route, host, tool)                                                              \
    for (const struct route *(route) = NULL; ((route) = next_route(host, tool, route));)

bool routes_can_count(const struct host *host, const struct tool *tool);

/* The route with that handler which a call would take in this session, or NULL. */
const struct route *route_with_handler(const struct host *host, enum handler handler);
