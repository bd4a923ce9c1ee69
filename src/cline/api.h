/* Requests to Cline and to WorkOS: where they go, and who they say we are. */
#pragma once

#include "net/event.h"

/* Starts the token of a signed-in account. An API key has no prefix. */
#define TOKEN_PREFIX "workos:"

enum origin { ORIGIN_API, ORIGIN_AUTH };

struct api_request {
    const char *method; /* by default GET, or POST if there is a body */
    enum origin origin;
    const char *path;
    struct str body; /* borrowed until the exchange is over */
    bool form;       /* the body is form-encoded, not JSON */
    bool authorized;
    bool stream;
    long timeout_ms; /* as in `struct http_request` */
    const char *task_id;
};

/* As job_request(), but fails the job if the request cannot be made. */
void api_request(struct job *job, const struct api_request *request,
                 void (*on_http)(struct job *job));

/* Fails the job for a refused credential. If that is an account's token, it is to be renewed. */
void api_fail_unauthorized(struct job *job, const char *message);

/* Fails the job for its last exchange, which had nothing to do with a model. */
void api_fail(struct job *job);

/* The JSON body, less the {"success", "data"} wrapper if it has one; NULL if it is not JSON. */
const cJSON *api_data(const struct http *http);

/* api_data() of an exchange that has succeeded; otherwise NULL. */
const cJSON *api_result(const struct http *http);

/* Fails for a credential that is empty or could break a header. */
MAY_FAIL failure_t api_check_credential(struct arena *arena, const char *credential);
