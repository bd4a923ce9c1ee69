/* From a call as it was written to values by their proper names and types. */
#pragma once

#include "base/template.h"
#include "parse/call.h"

/* What has become of a call, as far as the later ones of its reply care. */
enum call_status {
    CALL_OK,
    CALL_ANSWERED, /* by us, which the model must hear before the turn ends */
    CALL_FAILED,   /* a change was not made */
};

struct bound_call {
    const struct tool *tool; /* NULL only beside a mistake or an answer */
    const char *name;
    cJSON *values;       /* those that were given */
    const char *refusal; /* if set, the call must not run, and this is the answer to it */
    const char *answer;  /* likewise, but no error */
    bool doubted;        /* the mistake is that it may not mean what it seems to */
    enum call_status status;
    bool wants_count; /* it is a search whose result was cut */
    size_t origin;    /* the index of the written call, or NOT_FOUND */
};

struct bound_calls {
    struct bound_call *at;
    size_t len, cap;
};

/* Appends the calls that `call` stands for: one, or several if it lists several subjects. */
void bind_call(struct arena *arena, const struct call *call, size_t origin,
               struct bound_calls *out);

/* Such as "[tool for 'subject']". */
const char *bound_header(struct arena *arena, const struct bound_call *bound);
