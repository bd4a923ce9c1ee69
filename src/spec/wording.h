/* Sentences that several folders put together in the same way. */
#pragma once

#include "base/str.h"

/* Why json_parse() refused `text`, to follow "it is". */
const char *word_json_refusal(struct arena *arena, struct str text);
