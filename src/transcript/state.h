/*
 * Turn state: what later requests must know about one of our messages. It is kept in the message's
 * signature field, so that pi stores it. docs/formats.md has the format, which every later release
 * must read.
 */
#pragma once

#include "mention/mention.h"
#include "plan/plan.h"
#include "results/read.h"
#include "route/handling.h"
#include "transcript/message.h"

/* One thing that a message did for one of the reply's calls: a pi call, or our own answer. */
struct step {
    size_t call;      /* an index into `calls` */
    const char *id;   /* of the pi call, if there is one */
    const char *text; /* our own answer, which replaces pi's result */
    bool failed;      /* `text` is an error */
    bool changes;     /* the call is meant to change something */
    struct call_meta meta;
    struct mention mention; /* in place of `call`, if the message fetches mentions */
};

/* A step with its result. */
struct outcome {
    struct step step;              /* `failed` is also set if pi's result is an error */
    const struct content *content; /* pi's result; NULL if there is none, or `text` replaces it */
    const char *tool;              /* of the pi call */
    const cJSON *args;
    long long duration_ms;
};

struct outcomes {
    struct outcome *at;
    size_t len, cap;
};

/* One call of a reply. Only `header` and `origin` are stored; transcript.c fills in the rest. */
struct past_call {
    const char *header; /* names the call above its result */
    size_t origin;      /* the index of the call as written, or NOT_FOUND */
    struct outcomes outcomes;
    enum call_status status;
    struct notebook_progress notebook;
    bool unfinished; /* it had further parts, or never started */
};

static inline enum call_status step_status(const struct step *step)
{
    bool answered = step->text && step->id;

    if (step->changes && (step->failed || answered))
        return CALL_FAILED;
    return answered ? CALL_ANSWERED : CALL_OK;
}

struct turn_state {
    const char *session_open_id; /* differs each time that a session is opened */

    /* What was added to the user's turn in the request that this message answers. */
    const char *resume_note, *environment;
    const char *listed_folder; /* the folder that `environment` describes in full, if it does */
    const cJSON *shaped; /* the results that this request shaped: see request/late_shaping.h */
    const cJSON *dropped_images; /* the ids of the images that it was the first to leave out */
    bool plan_mode;              /* the request was made in Plan mode */

    /* The reply. */
    bool complete, native, cut_short, only_thinking;
    bool fenced, nudged; /* it has a call in a fence; we asked it to take the step it announced */
    bool asked_again;    /* a change in it was refused as possibly quoted */
    enum trust trust;
    struct str raw;
    const cJSON *native_calls, *reasoning_details;
    const char *prefix;    /* a hash of the request, to which `reasoning_details` are bound */
    const char *reasoning; /* what came as reasoning, if the message's thinking holds more */
    VEC(struct past_call) calls;
    size_t markup_count;
    const char *calls_hash; /* see struct plan */

    /*
     * How far the calls have got. A message that `continues` an earlier one's reply has only this
     * part, and `session_open_id`.
     */
    VEC(struct step) steps;
    size_t next_call, next_part;
    bool continues;
    bool fetches_mentions; /* it is no reply, and has only `steps`: see mentions.h */
    bool dropped;          /* the calls from `next_call` on will not run */
    /* Calls remain. This tells so once compaction has removed the reply's first message. */
    bool calls_left;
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

/* The signature that holds the turn state of `message`, even if pruning has dropped it; or NULL. */
const char *message_state(const struct message *message);

/* Cheap tests of whether that signature is worth decoding. */
bool state_may_hold_file_list(const char *signature);
bool state_may_hold_shaped(const char *signature);

/* Whether `message` is ours, finished, and fetches mentions: see mentions.h. */
bool message_fetches_mentions(const struct message *message);

/* What `state` keeps about the pi call `id`; zeroed if nothing. */
struct call_meta state_meta_of(const struct turn_state *state, const char *id);

/*
 * False for another provider's signature, an unknown version or damage. If an extension has edited
 * the message, only `continues` and the part about the request are decoded, and `complete` is
 * false.
 */
bool state_decode(struct arena *arena, const char *signature, struct visible visible,
                  struct turn_state *state);
