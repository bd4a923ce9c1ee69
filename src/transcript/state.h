/*
 * Turn state: what we must know later about one of our messages, kept in its
 * signature field so that pi stores it. The format is in docs/protocol.md
 * and must stay readable for ever.
 */
#pragma once

#include "host/file_history.h"
#include "plan/plan.h"
#include "search/search.h"

struct planned_call {
    const char *header;
    size_t origin; /* which written call it came from, or NOT_FOUND */
};

/* One thing that this message did for a planned call. */
struct step {
    size_t call;
    const char *id;    /* of the pi call, if there is one */
    const char *text;  /* our own result, which replaces pi's */
    bool failed;       /* `text` is an error */
    bool changes;      /* it is meant to change something */
    bool context_read; /* a read that only illustrates the refusal before it */
    const char *note;  /* follows pi's result, if that is a success */
    struct file_op op;
    const struct search *search;
};

/* `failed` is the step's own, or that of pi's result. */
static inline enum call_status step_status(const struct step *step, bool failed)
{
    bool answered = step->text && step->id;

    return step->changes && (failed || answered) ? CALL_FAILED : answered ? CALL_ANSWERED : CALL_OK;
}

struct turn_state {
    const char *session_open_id; /* tells one opening of a session from the next */

    /* What was added to the user's turn in the request that this message answers. */
    const char *resume_note, *environment;
    const char *listed_folder; /* the folder that `environment` describes in full, if it does */
    bool plan_mode;            /* and it says Plan mode */

    /* The reply. */
    bool complete, native, cut_short, only_thinking;
    bool fenced, nudged; /* it has a call in a code fence; it only announced a step */
    bool asked_again;    /* a change in it was refused as possibly quoted */
    enum trust trust;
    struct str raw;
    const cJSON *native_calls, *reasoning_details;
    const char *prefix;    /* a hash of the request, to which `reasoning_details` are bound */
    const char *reasoning; /* what came as reasoning, if the message's thinking holds more */
    VEC(struct planned_call) calls;
    size_t markup_count;
    const char *calls_hash; /* identifies the calls */

    /* The calls' progress. A message that `continues` has only this part, and `session_open_id`. */
    bool continues;
    VEC(struct step) steps;
    size_t next_call, next_part;
    bool dropped;    /* the calls from `next_call` on will not run */
    bool calls_left; /* for when the reply's first message is gone, as after compaction */
    const char *answer_tag;
};

/* What the user and pi see of a message. State is trusted only while this is unchanged. */
struct visible {
    struct str text;
    uint64_t calls;
};

void visible_add_call(struct visible *visible, const char *name, const cJSON *arguments);

const char *state_encode(struct arena *arena, const struct turn_state *state,
                         struct visible visible);

/* Quick looks at a signature, which may be NULL, to tell whether decoding it is worth while. */
bool state_is_tagged(const char *signature);
bool state_may_hold_file_list(const char *signature);

/*
 * False for another's signature, an unknown version or damage. If only the
 * message was edited, the part about the request is kept and `complete` is not.
 */
bool state_decode(struct arena *arena, const char *signature, struct visible visible,
                  struct turn_state *state);
