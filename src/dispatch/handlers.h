/* The algorithms that routes name; spec/handlers.h lists their arguments. */
#pragma once

#include "dispatch/dispatch.h"

struct handling {
    struct arena *arena;
    const struct host *host;
    const struct bound_call *bound;
    const struct route *route;
    const cJSON *args;
    size_t part;
    struct action action; /* the outcome */
    struct buf why;
};

/* Each sets `action`, or returns false to leave the call to the next route. */
#define HANDLER_PROTOTYPE(constant, name, ...) bool handle_##name(struct handling *handling);
HANDLERS(HANDLER_PROTOTYPE)
#undef HANDLER_PROTOTYPE

/* These set `action` and return true. */
bool handling_call(struct handling *handling, const char *tool, const cJSON *args);
bool handling_refuse(struct handling *handling, const char *text);

/* One of `args`; empty if it is absent. */
const char *handling_text(const struct handling *handling, const char *name);

/* The parameter that is the whole of the argument, or NULL. */
const struct param *sole_param(const struct tool *tool, const struct route_arg *arg);

/* The route with that handler which a call would take in this session, or NULL. */
const struct route *route_with_handler(const struct host *host, enum handler handler);

bool host_has_skills(const struct host *host);
