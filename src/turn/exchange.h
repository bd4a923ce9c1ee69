/*
 * One exchange with the service, from the request's body to the end of its stream. If the service
 * refuses a member that we chose, the request is corrected and sent again.
 */
#pragma once

#include "cline/completion.h"
#include "request/body.h"
#include "turn/chat_request.h"

/* Each callback gets the exchange's `context`. */
struct exchange_reader {
    void (*on_text)(void *context, struct str text);
    void (*on_reasoning)(void *context, struct str text);
    void (*on_pause)(void *context); /* all that has arrived has been passed on */
    void (*on_reply)(void *context); /* the reply is whole; any other end fails the job */
};

struct exchange {
    struct job *job;
    const struct chat_request *request;
    struct turn_state *state;
    const struct exchange_reader *reader;
    void *context;

    struct chat_body body;
    struct completion completion;

    /* Private to exchange.c. */
    struct images images;
    bool responded, streaming, answered;
    struct str hooks_body; /* the last body that a hook put in place of ours, or empty */
    /* a bit for each retry_fix that has been tried; only one that drops images is tried again */
    uint32_t fixed;
    const char *fix, *fix_rule; /* the latest fix in words, and its rule */
    struct api_error rejected;  /* the error that the latest fix answers */
    const char *failure;        /* to report once a Retry-After has passed */
};

/* Uses `job->state`. The request's dialect and what it adds to the history go in `state`. */
void exchange_init(struct exchange *exchange, struct job *job, const struct chat_request *request,
                   struct turn_state *state);

MAY_FAIL failure_t exchange_prepare(struct exchange *exchange);

/* Set `reader` and `context` first. */
void exchange_send(struct exchange *exchange);

void exchange_fail(struct exchange *exchange, struct api_error error);

void exchange_emit_usage(const struct exchange *exchange, size_t context_if_unknown);
