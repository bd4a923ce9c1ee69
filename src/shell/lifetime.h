/* Whether a command line ends by itself, as far as its text shows. spec/jobs.yaml has the lists. */
#pragma once

#include "base/arena.h"
#include "spec/spec.h"

enum lifetime {
    LIFETIME_UNKNOWN,
    LIFETIME_FINITE,            /* its last program is a test, a build or the like */
    LIFETIME_SERVER,            /* it runs a known server or watcher in the foreground */
    LIFETIME_SERVER_AFTER_WORK, /* and something finite before that */
};

enum lifetime shell_lifetime(struct arena *arena, enum shell shell, const char *command);
