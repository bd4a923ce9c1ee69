/* Deciding what one call becomes, by the tool's routes. Nothing here changes anything. */
#pragma once

#include "dispatch/bind.h"
#include "dispatch/host.h"

enum action_kind {
    ACTION_CALL,     /* pi runs `tool` with `args` */
    ACTION_SHOW,     /* the user sees `text` */
    ACTION_FALLBACK, /* the model is told `text`, since no route applies */
    ACTION_MISTAKE,  /* the model is told `text` as an error */
};

struct action {
    enum action_kind kind;
    const char *tool, *text;
    const cJSON *args;
    bool more;                  /* once this has run, dispatch the call again for its next part */
    const struct route *route;  /* the one taken, if any */
    struct file_mark mark;      /* after a MARK_FETCHED, dispatch the same part again */
    const char *note;           /* for the model, after pi's result if the call succeeds */
    const struct action *aside; /* a read whose result the model gets after `text` */
    const char *why;            /* lines for translate --explain */
};

/* `part` counts from 0. Files are read as they are now, so call this only when the call is due. */
struct action dispatch(struct arena *arena, const struct host *host, const struct bound_call *bound,
                       size_t part);

/* Whether the model is told about the spec tool. */
bool dispatch_offers(const struct host *host, const struct tool *tool);

/*
 * For showing a long call while it arrives. If the value of `body` would go to
 * pi unchanged, returns the call with the other values and names its argument.
 */
bool dispatch_preview(struct arena *arena, const struct host *host, const struct bound_call *bound,
                      const struct param *body, struct action *action, const char **body_arg);

/* A value as Markdown for the user. */
void show_value(struct buf *out, const struct host *host, const struct param *param,
                const cJSON *value);
