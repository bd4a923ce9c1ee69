/* What a request says about where and how to reach the service. */
#pragma once

#include "base/json.h"

#define NO_CREDENTIAL                                                                              \
    "There is no Cline credential; run /login and choose Cline, or set CLINE_API_KEY to a key "    \
    "from https://app.cline.bot (Settings, API Keys)."

/* Everything is borrowed from the request. */
struct config {
    const cJSON *env; /* variables that pi scopes to this provider */
    const cJSON *headers;
    const char *credential;
    const char *agent_dir;
    long idle_ms;
};

enum origin { ORIGIN_API, ORIGIN_AUTH };

/* Also marks the request's credentials as secrets. */
struct config config_read(const cJSON *request);

/* pi's scoped value, else the process's. NULL if unset or empty. */
const char *config_env(const struct config *config, const char *name);

/* The base URL without a final slash; NULL, with `problem` set, if it is unfit for a credential. */
const char *config_origin(struct arena *arena, const struct config *config, enum origin origin,
                          const char **problem);

/* HTTPS, or plain HTTP to this machine, and without a user name or password. */
bool url_is_safe(const char *url);

/* `key` trimmed; NULL, with `problem` set, if it is empty or could break a header. */
const char *credential_clean(struct arena *arena, const char *key, const char **problem);

/* pi's agent folder, and a file of ours in it. */
const char *config_agent_dir(struct arena *arena, const struct config *config);
const char *config_file(struct arena *arena, const struct config *config, const char *name);

/* Where pi's shell finds programs: its own bin folder, then PATH. */
const char *config_search_path(struct arena *arena, const struct config *config);
