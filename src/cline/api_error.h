/* Wording an API error. pi decides from the words whether to retry or to compact. */
#pragma once

#include "net/http.h"
#include "spec/spec.h"

struct api_error {
    enum cause cause;
    long status;        /* 0 if there is none, as inside a stream */
    struct str body;    /* what the service said */
    const char *detail; /* what we know ourselves, if it said nothing */
};

/* What the rules of spec/errors.yaml look at. */
struct api_error_facts {
    enum cause cause;
    long status; /* the upstream's, if Cline passes one on */
    bool upstream;
    struct str text; /* the body and the status, as the rules search them */
    const cJSON *json;
    const char *detail; /* the innermost reason; may be NULL */
    const char *param;  /* the member that the reason blames; may be NULL */
};

struct api_error_facts api_error_gather(struct arena *arena, struct api_error error,
                                        const cJSON *headers);

/* `statuses` holds such words as 429, 5xx and none; if it is empty, any status fits. */
bool api_error_status_fits(const struct api_error_facts *facts, struct strings statuses);

/* Whether `text` has one of `any` (if not empty), all of `all`, none of `unless`; ignores case. */
bool api_error_words_fit(struct str text, struct strings any, struct strings all,
                         struct strings unless);

/* For an exchange that did not end with a usable answer. */
struct api_error api_error_of_exchange(const struct http *http);

/*
 * Words `error` by the rules in spec/errors.yaml. `headers` and `model` may
 * be NULL; `verdict`, if given, gets what pi should do.
 */
const char *api_error_explain(struct arena *arena, struct api_error error, const cJSON *headers,
                              const char *model, enum verdict *verdict);

/* api_error_explain() for an exchange that has nothing to do with a model. */
const char *api_error_explain_exchange(const struct http *http);

/* How long the service asks us to wait, or 0. */
int64_t api_error_retry_after_ms(long status, const cJSON *headers);

/*
 * `text` with an invisible U+2060 inside each word that would make pi
 * retry, compact or give up against `verdict`.
 */
const char *api_error_defuse(struct arena *arena, const char *text, enum verdict verdict);
