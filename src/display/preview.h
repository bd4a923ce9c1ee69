/* What can safely be shown of the first body in a reply while it is still arriving. */
#pragma once

#include "dispatch/dispatch.h"
#include "parse/reply.h"

struct preview {
    enum {
        PREVIEW_PROGRESS, /* only its size */
        PREVIEW_TEXT,     /* it is text for the user */
        PREVIEW_CALL,     /* it becomes the argument `body_arg` of `action` */
    } kind;
    const struct param *param;
    struct action action;
    const char *body_arg;
    size_t start; /* of the value in the reply; 0 until that is known */
    size_t token; /* the first that has not been looked at */

    /* For the presenter. */
    size_t sent;            /* an offset in the reply */
    struct str text_before; /* the text that was shown before the call, trimmed */
    /* bytes of the body that repeat `text_before`, and that were compared */
    size_t repeated, compared;
    struct buf shown;
};

/* For a reply whose open call has reached a body. */
struct preview *preview_start(struct arena *arena, const struct host *host,
                              const struct reply *reply);

/* The part of the body that is sure to be in the value: it stops at any tag that might end it. */
struct str preview_sure_part(struct preview *preview, const struct reply *reply);
