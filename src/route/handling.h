/* One call on its way to an action. */
#pragma once

#include "host/host.h"
#include "plan/bind.h"
#include "search/prepare.h"

enum action_kind {
    ACTION_CALL,     /* pi runs `tool` with `args` */
    ACTION_SHOW,     /* the user sees `text` */
    ACTION_FALLBACK, /* the model is told `text`, since no route applies */
    ACTION_REFUSE,   /* the model is told `text` as an error */
};

struct action {
    enum action_kind kind;
    const char *tool, *text;
    const cJSON *args;
    bool more;                 /* once this has run, dispatch the call again for its next part */
    const struct route *route; /* the one taken, if any */
    struct file_op op;         /* after a FILE_OP_FETCHED, dispatch the same part again */
    const char *note;          /* for the model, after pi's result if the call succeeds */
    const struct action *context_read; /* a read whose result the model gets after `text` */
    const struct search *search;       /* how its output is to be shaped */
    const char *ask;                   /* what the user must approve before it runs, or NULL */
    const char *why;                   /* lines for translate --explain */
};

/* The part that follows a search whose result was cut. */
#define PART_COUNTING NOT_FOUND

struct handling {
    struct arena *arena;
    const struct host *host;
    const struct bound_call *bound;
    const struct route *route;
    const cJSON *args;
    size_t part;
    struct prepared_search *prepared; /* for a tool with a view */
    bool destroys;                    /* some part of the call deletes or moves a file */
    struct action action;             /* the outcome */
    struct buf why;
};

/* These set `action` and return true. */
bool handling_call(struct handling *handling, const char *tool, const cJSON *args);
bool handling_refuse(struct handling *handling, const char *text);

/* One of `args`; empty if it is absent. */
const char *handling_text(const struct handling *handling, const char *name);

/* Adds a line for translate --explain. */
void handling_explain(struct handling *handling, const char *line);
