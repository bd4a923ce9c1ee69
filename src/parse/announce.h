/* Detecting a reply that announces a step ("Now I will edit it:") but makes no call. */
#pragma once

#include "parse/reply.h"

/* `reply` has ended and has no calls. The phrases are `announcements` in spec/prompt.yaml. */
bool announces_step(const struct reply *reply);
