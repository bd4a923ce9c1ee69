/* What an operation tells whoever started it. docs/protocol.md lists each type's members. */
#pragma once

#include "net/job.h"

enum event_type {
    EVENT_DONE,  /* the operation's result. This or an error is the last of a job's events */
    EVENT_ERROR, /* `text` */

    /* Of a chat. */
    EVENT_TEXT,        /* `text` continues the message */
    EVENT_THINKING,    /* and so does this */
    EVENT_CALL,        /* a call for pi to run */
    EVENT_DRAFT,       /* a call that is still arriving */
    EVENT_DRAFT_DELTA, /* `text` continues its growing argument */
    EVENT_PROGRESS,    /* `text` */
    EVENT_STATE,       /* `text` is turn state */
    EVENT_USAGE,       /* `usage`, in pi's form */
    EVENT_RULES,       /* asks for the user's rules for the working folder `text` */
    EVENT_PAYLOAD,     /* `text` is the request's body; asks for the body to send */
    EVENT_RESPONSE,    /* the HTTP `status` and `headers` */
    EVENT_CHUNKS,      /* `text` is a JSON list of the service's chunks */
    EVENT_UPCOMING,    /* `lines` has one for each call that pi has not been handed yet */
    EVENT_CHECKLIST,   /* its `lines` */
    EVENT_OPTIONS,     /* `options` are the answers that the model suggests */
    EVENT_RETRY,       /* `text` says how a refused request was corrected */

    /* Of the sign-in and of commands. */
    EVENT_OPEN,   /* `url` and `code`, with instructions in `text` */
    EVENT_SAY,    /* `text` */
    EVENT_SELECT, /* asks for an index into `options`, under the title `text` */
};

struct event {
    enum event_type type;
    const char *text;
    const cJSON *members; /* an object with all but `text`, or NULL */
};

/* Finishes the job with EVENT_DONE. `text` and `members` may be NULL. */
void job_done(struct job *job, const char *text, const cJSON *members);

/* These take credentials and control characters out of the text. */
void job_say(struct job *job, const char *text);
void job_fail(struct job *job, const char *message);
void job_fail_with(struct job *job, const char *message, const cJSON *members);

/* Fails the job unless `failure` is NULL, and says whether it did. */
bool job_failed(struct job *job, failure_t failure);
