/* The debug log named by PI_CLINE_LOG, and the secrets that must stay out of it and of errors. */
#pragma once

#include "base/json.h"

/* Marks a credential. Call it as soon as one is seen; the latest few dozen are remembered. */
void secret_add(const char *secret);

/* `text` with every remembered credential removed. */
const char *secret_redact(struct arena *arena, struct str text);

/* Appends {"log":1,"time":…,"kind":…,"data":…} as one line, if the log is enabled. */
void log_record(const char *kind, const cJSON *data);
