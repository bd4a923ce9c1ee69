/* Noticing a model that is going nowhere, before more money is spent on it. */
#pragma once

#include "transcript/transcript.h"

/* Why no further request should be made, as a message for the user; or NULL. */
const char *transcript_stuck(struct arena *arena, const struct transcript *transcript);
