/* Joins a step with pi's result for it. */
#pragma once

#include "transcript/state.h"

/* What came of a step of `message`, as the session holds it. */
struct outcome outcome_stored(const struct message *message, const struct step *step);

/* The same, with only as much of the result as pruning has left. */
struct outcome outcome_pruned(struct arena *arena, const struct message *message,
                              const struct step *step);
