/*
 * One chat with the service, from its body to the end of its stream. A request that
 * is refused for something that we chose is mended and sent again.
 */
#pragma once

#include "cline/completion.h"
#include "request/body.h"
#include "turn/chat_request.h"

/* Each gets the exchange's `context`. */
struct exchange_reader {
    void (*on_text)(void *context, struct str text);
    void (*on_reasoning)(void *context, struct str text);
    void (*on_pause)(void *context); /* all that has arrived has been passed on */
    void (*on_reply)(void *context); /* it is whole. Any other end fails the job */
};

struct exchange {
    struct job *job;
    const struct chat_request *request;
    struct body_source source;
    const struct exchange_reader *reader;
    void *context;

    struct chat_body body;
    struct completion completion;

    /* Private to exchange.c. */
    bool responded, streaming;
    struct str hooks_body;     /* as it last went out; empty if no hook replaced ours */
    uint32_t fixed;            /* a bit for each retry_fix that has had its one mend */
    struct event retry;        /* the latest; its text is NULL once it is known to work */
    struct api_error rejected; /* what that mend answers */
    const char *failure;       /* to report once a Retry-After has passed */
};

/* Takes the job's `state` for itself. `state` says what the request is to add to the history. */
void exchange_init(struct exchange *exchange, struct job *job, const struct chat_request *request,
                   const struct turn_state *state);

MAY_FAIL failure_t exchange_prepare(struct exchange *exchange);

/* `reader` and `context` are set by now. */
void exchange_send(struct exchange *exchange);

void exchange_fail(struct exchange *exchange, struct api_error error);

void exchange_emit_usage(const struct exchange *exchange, size_t context_if_unknown);
