/* Stops a model that makes no progress, before more money is spent on it. */
#pragma once

#include "base/failure.h"
#include "transcript/transcript.h"

/* Fails if no further request should be made. */
MAY_FAIL failure_t transcript_stuck(struct arena *arena, const struct transcript *transcript);
