/* `pi-cline serve`. */
#pragma once

#include "protocol/server.h"

/* What each `op` of the protocol starts. */
extern const struct operation served_operations[];
