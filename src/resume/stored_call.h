/* A call that Cline has run, as calls of pi's tools. Nothing here looks at the disk. */
#pragma once

#include "plan/bind.h"

struct pi_call {
    const char *name;
    cJSON *args;
};

struct pi_calls {
    struct pi_call *at;
    size_t len, cap;
};

/*
 * One call for each file or command that `call` names. A call that no tool of pi's can express
 * keeps its name and arguments.
 */
struct pi_calls stored_call_map(struct arena *arena, const struct call *call);

/* What the user saw of a call whose tool only shows text. */
const char *stored_call_text(struct arena *arena, const struct call *call);
