/* The algorithms that routes name; spec/handlers.h lists their arguments. */
#pragma once

#include "dispatch/dispatch.h"

struct handling {
    struct arena *arena;
    const struct host *host;
    const struct bound *bound;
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
bool handling_refuse(struct handling *handling, const char *format, ...) PRINTF(2, 3);

bool host_has_skills(const struct host *host);
