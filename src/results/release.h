/* When the turn stops waiting for a command, which then goes on as a background job. */
#pragma once

#include "base/str.h"
#include "spec/spec.h"

/* Times are in seconds since the command began. */
struct running_command {
    const char *command;
    enum shell shell;
    double now;
    double output_at; /* of the latest output, or 0 */
    double ready_at;  /* since when its output says that it is ready, or 0 */
    bool has_timeout;
    bool user_typed;
};

enum release {
    RELEASE_NOT_YET,
    RELEASE_SERVING,    /* it is not meant to end, so later calls may use it */
    RELEASE_UNFINISHED, /* later calls may need its end */
};

/* Updates `ready_at` by the `output` since the last call, and decides. */
enum release release_decide(struct arena *arena, struct running_command *running,
                            struct str output);
