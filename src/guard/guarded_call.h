/* A pi call as the guard sees it, with what is known of the Cline call behind it. */
#pragma once

#include "edit/suspect.h"
#include "host/host.h"
#include "workspace/effect.h"

struct guarded_call {
    const char *name; /* of the tool, as the model knows it */
    const char *tool; /* pi's; NULL if routing has ended without a pi call */
    const cJSON *args;

    /* What routing has found out. A call that we did not make has none of it. */
    struct effects files;    /* the paths that the Cline call names, in all of its parts */
    const char *later_text;  /* describes the parts after this one, for the question */
    const char *identity;    /* equal for a call that the model sends again unchanged */
    const char *rests_on;    /* the fingerprint of the file that a `write` was judged against */
    const char *judged_path; /* that file's, since another extension may send the call elsewhere */
    struct suspicions suspicions; /* what a handler has found in the model's text */
    bool text_checked;            /* a handler has looked for those, and the change is partial */
    bool read_only;               /* the spec says so */
    bool flagged;                 /* the model says that it is risky */
    bool built_command;           /* a route built the command; the model did not type it */

    bool approved;       /* the user has allowed it, or an earlier part of it */
    bool work_checked;   /* it has passed the check for lost work, at hand-over */
    bool other_provider; /* another provider's model made it, so only Plan mode applies */
};

/*
 * What the guard must remember between hand-over and pi's `tool_call`, less `tool` and `args`. The
 * extension keeps it in memory and sends it back.
 */
const cJSON *guarded_call_to_json(struct arena *arena, const struct guarded_call *call);
struct guarded_call guarded_call_from_json(struct arena *arena, const cJSON *json);
