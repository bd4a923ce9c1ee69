/* The keys `args_of` and `routes_of`, by which routes and their arguments are written only once. */
#pragma once

#include "load.h"

/* Adds the `args` and `pi` that these keys refer to, as if they had been written out. */
void shared_routes_copy(struct diag *diag, struct spec *spec);
