/* What an operation tells whoever started it. protocol/events.c gives each its form on the wire. */
#pragma once

#include "net/job.h"

enum event_type {
    EVENT_DONE,  /* `done`. This or an error is the last of a job's events */
    EVENT_ERROR, /* `text` */

    /* Of a chat. */
    EVENT_TEXT,        /* `text` continues the message */
    EVENT_THINKING,    /* and so does this */
    EVENT_CALL,        /* `call` is for pi to run */
    EVENT_DRAFT,       /* `call` is still arriving */
    EVENT_DRAFT_DELTA, /* `text` continues its growing argument */
    EVENT_PROGRESS,    /* `text` */
    EVENT_STATE,       /* `text` is turn state */
    EVENT_USAGE,       /* `usage` */
    EVENT_PAYLOAD,     /* `payload`; asks for the body to send */
    EVENT_RESPONSE,    /* `response` */
    EVENT_CHUNKS,      /* `text` is a JSON list of the service's chunks */
    EVENT_UPCOMING,    /* `options` has a line for each call that pi has not been handed yet */
    EVENT_CHECKLIST,   /* `options` has its lines */
    EVENT_OPTIONS,     /* `options` are the answers that the model suggests */
    EVENT_RETRY,       /* `text` says what the rule `retry_rule` did */

    /* Of the sign-in and of commands. */
    EVENT_OPEN,   /* `open`, with instructions in `text` */
    EVENT_SAY,    /* `text` */
    EVENT_SELECT, /* asks for an index into `options`, under the title `text` */
};

struct event {
    enum event_type type;
    const char *text;
    union {
        struct {
            const char *stop_reason;
            const cJSON *credentials, *organizations, *settings;
            size_t models;   /* in the catalog */
            size_t failures; /* of the doctor's checks, if `checked` */
            bool checked;
            bool offer_act;        /* the turn has ended in Plan mode, and not with a question */
            bool first_notice;     /* the project was not in noticed.json */
            bool low;              /* the balance or quota in `text` is nearly used up */
            const cJSON *decision; /* of the guard */
            const cJSON *shaped;   /* a result, for pi's `tool_result` */
        } done;
        struct {
            const char *id, *name, *growing;
            const cJSON *arguments;
            const cJSON *guard;
        } call;
        struct {
            const cJSON *counts; /* in pi's form */
            const char *response_id, *response_model;
            size_t max_tokens, context_window; /* where a mend has lowered them; else 0 */
        } usage;
        struct {
            const cJSON *head;
            struct str messages;
        } payload;
        struct {
            long status;
            const cJSON *headers;
        } response;
        struct {
            const char *url, *code;
        } open;
        const char *retry_rule;
        const cJSON *options;
    };
};

/* Both take credentials and control characters out of the text. */
void job_say(struct job *job, const char *text);
void job_fail(struct job *job, const char *message);

/* Fails the job unless `failure` is NULL, and says whether it did. */
bool job_failed(struct job *job, failure_t failure);
