/* A reply that says what it will do next, and then stops. */
#pragma once

#include "parse/reply.h"

/* For an ended reply without calls. The phrases are `announcements` in spec/prompt.yaml. */
bool announces_step(const struct reply *reply);
