/* Which proxy a request takes and which certificates it trusts, from the usual variables. */
#pragma once

#include <curl/curl.h>

#include "config/config.h"

/* Each lists the variables in order of precedence, then NULL. */
extern const char *const proxy_variables[];
extern const char *const ca_file_variables[];

#define EXTRA_CA_VARIABLE "NODE_EXTRA_CA_CERTS"

/* The name of the first of `variables` that is set, or NULL. */
const char *first_set_variable(const struct config *config, const char *const *variables);

/* Whether NO_PROXY covers `url`, as pi reads it. libcurl takes neither *.domain nor host:port. */
bool proxy_is_bypassed(struct arena *arena, const struct config *config, const char *url);

/* Has later requests trust `pem` in place of the system's roots, unless a variable names a file. */
void proxy_tls_set_roots(const char *pem);

MAY_FAIL failure_t proxy_tls_apply(CURL *easy, struct arena *arena, const struct config *config,
                                   const char *url);
