/* Binding gives the values of a parsed call the names and types of its tool's parameters. */
#pragma once

#include "base/template.h"
#include "parse/call.h"

/* How a call has ended. Later calls of the same reply may depend on it: see blocking_call.h. */
enum call_status {
    CALL_OK,
    /* we answered the call ourselves, and the model must hear that before the turn ends */
    CALL_ANSWERED,
    CALL_RUNNING, /* the turn has stopped waiting for a command that is meant to end */
    CALL_FAILED,  /* a change was not made */
};

struct bound_call {
    const struct tool *tool; /* NULL only if `refusal` or `answer` is set */
    const char *name;
    cJSON *values;       /* the values that the model gave, by parameter name */
    const char *refusal; /* if set, the call does not run, and this is the error for it */
    const char *answer;  /* like `refusal`, but the text is not an error */
    bool doubted;        /* the refusal is for a doubt: see enum doubt */
    enum call_status status;
    size_t read_on_at; /* the line at which a notebook that pi has cut is read on; or 0 */
    size_t origin;     /* the index into the plan's `written`, or NOT_FOUND */
};

struct bound_calls {
    struct bound_call *at;
    size_t len, cap;
};

/* Appends the calls that `call` stands for: one, or several if it lists several subjects. */
void bind_call(struct arena *arena, const struct call *call, size_t origin,
               struct bound_calls *out);

/* The parameters that say what a call is about: the tool's `subject`, or else a short first one. */
struct strings subject_params(const struct tool *tool);

/* The label of a call above its result, such as "[tool for 'subject']". */
const char *bound_header(struct arena *arena, const struct bound_call *bound);
