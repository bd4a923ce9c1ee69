/* The state of one call while it is dispatched, and the action that it ends in. */
#pragma once

#include "edit/suspect.h"
#include "host/host.h"
#include "plan/bind.h"
#include "search/prepare.h"
#include "workspace/effect.h"

enum action_kind {
    ACTION_CALL,     /* pi runs `tool` with `args` */
    ACTION_SHOW,     /* the user sees the call as text: see display/markdown.h */
    ACTION_FALLBACK, /* the model is told `text`, since no route applies */
    ACTION_REFUSE,   /* the model is told `text` as an error */
};

/* What the turn state keeps about a pi call, for when its result is in. */
struct call_meta {
    struct file_op op;           /* after a FILE_OP_FETCHED, the same part is dispatched again */
    const cJSON *saves;          /* see saves_since_last_call() */
    const struct search *search; /* how to format the output, if it is a search or a listing */
    const char *note;            /* for the model, after pi's result if the call succeeds */
    bool is_context_read;        /* it only shows the lines that the refusal before it speaks of */
    bool reads_on;               /* it reads a notebook, so further reads follow if pi cuts it */
    bool in_picture;             /* the read before it ended inside a picture */
};

struct action {
    enum action_kind kind;
    const char *tool, *text;
    const cJSON *args;
    struct call_meta meta;
    bool more;                         /* once this has run, dispatch the call's next part */
    const struct route *route;         /* the one taken, if any */
    const struct action *context_read; /* a read whose result the model gets after `text` */
    const cJSON *guard;                /* what pi's hooks need: for the guard, and the search */
    const cJSON *label;                /* the words that the screen shows for the call, or NULL */
    bool forbidden;                    /* the guard has refused it, and will do so again */
    const char *why;                   /* lines for translate --explain */
};

struct handling {
    struct arena *arena;
    const struct host *host;
    const struct bound_call *bound;
    const struct route *route;
    const cJSON *args;
    size_t part;
    struct prepared_search *prepared; /* for a search or a listing */

    /* For the guard: see struct guarded_call. */
    struct effects files;
    struct suspicions suspicions;
    bool text_checked;
    size_t part_count; /* of a call that is made in steps, such as a patch; else 0 */

    struct action action; /* the result */
    struct buf why;
};

/* These set `action` and return true. */
bool handling_call(struct handling *handling, const char *tool, const cJSON *args);
bool handling_refuse(struct handling *handling, const char *text);

/* Records that the call reads, changes or deletes `path`, even if it ends in a refusal. */
void handling_affects(struct handling *handling, enum effect_kind kind, const char *path);

/* The string `name` of `args`; empty if it is absent. */
const char *handling_text(const struct handling *handling, const char *name);

/* Adds a line for translate --explain. */
void handling_explain(struct handling *handling, const char *line);
