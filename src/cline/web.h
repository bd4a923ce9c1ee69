/* Cline's search of the web and its fetch of a page. Each ends with `text` for the model. */
#pragma once

#include "net/event.h"

/* The request has `query`, and perhaps `allowed_domains` or `blocked_domains`. */
job_operation web_search;

/* The request has `url`, and perhaps `prompt`. */
job_operation web_fetch;

/* The pi tools that the extension registers for these two, as {name, op, parameters}. */
cJSON *web_tools(struct arena *arena);
