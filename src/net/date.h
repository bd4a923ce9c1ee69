/* Reading the dates that Cline sends and stores. */
#pragma once

#include "base/buf.h"

/* An ISO 8601 time, in UTC unless it names a zone, as milliseconds since 1970; or 0. */
int64_t date_parse(struct arena *arena, const char *text);
