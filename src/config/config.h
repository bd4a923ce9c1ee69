/* What a request says about where and how to reach the service. */
#pragma once

#include "base/failure.h"
#include "base/json.h"

/* Everything is borrowed from the request. */
struct config {
    const cJSON *env; /* variables that pi scopes to this provider */
    const cJSON *headers;
    const char *credential;
    const char *agent_dir;
    long idle_ms;
};

/* Also marks the request's credentials as secrets. */
struct config config_read(const cJSON *request);

/* pi's scoped value, else the process's. NULL if unset or empty. */
const char *config_env(const struct config *config, const char *name);

/* pi's agent folder, and a file of ours in it. */
const char *config_agent_dir(struct arena *arena, const struct config *config);
const char *config_file(struct arena *arena, const struct config *config, const char *name);

/* Where pi's shell finds programs: its own bin folder, then PATH. */
const char *config_search_path(struct arena *arena, const struct config *config);
