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

/* The variable `name` from `config->env`, else from the process. NULL if unset or empty. */
const char *config_env(const struct config *config, const char *name);

/* pi's agent folder, by default ~/.pi/agent. */
const char *config_agent_dir(struct arena *arena, const struct config *config);

/* The path of our file `name` in the agent folder. */
const char *config_file_path(struct arena *arena, const struct config *config, const char *name);

/*
 * Reads our JSON file `name` in the agent folder. `*json` is NULL unless the file has `version`.
 * A missing file is no failure, and the reader of a cache may ignore the others.
 */
failure_t config_file_load(struct arena *arena, const struct config *config, const char *name,
                           size_t version, const cJSON **json);

/*
 * Keeps other pis from changing our files until os_unlock(). Hold it from config_file_load() to
 * config_file_save(), or one pi's save undoes the other's.
 */
int config_files_lock(struct arena *arena, const struct config *config);

MAY_FAIL failure_t config_file_save(struct arena *arena, const struct config *config,
                                    const char *name, const cJSON *json);

/* Where pi's shell finds programs: its own bin folder, then PATH. */
const char *config_search_path(struct arena *arena, const struct config *config);
