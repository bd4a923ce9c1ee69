/* The algorithms that routes name; spec/handlers.h lists their arguments. */
#pragma once

#include "route/handling.h"

/* Each sets `action`, or returns false to leave the call to the next route. */
#define HANDLER_PROTOTYPE(constant, name, ...) bool handle_##name(struct handling *handling);
HANDLERS(HANDLER_PROTOTYPE)
#undef HANDLER_PROTOTYPE
