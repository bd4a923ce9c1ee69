/*
 * pi's messages as the model knows the conversation: user messages, and replies
 * with the results of their calls. One reply may span several of pi's messages.
 */
#pragma once

#include "spec/toolset.h"
#include "transcript/state.h"

struct outcome {
    const char *text;     /* our own answer, or else */
    const cJSON *content; /* pi's result: text and image blocks. Both NULL if none came */
    bool failed;
};

struct past_call {
    struct planned_call planned;
    VEC(struct outcome) outcomes;
    bool unfinished; /* it had further parts, or never started */
};

/* A call that is not part of the reply's text. */
struct written_call {
    const char *id; /* NULL unless the service gave it */
    const char *name;
    const char *arguments; /* JSON as the model wrote it */
    size_t origin;
};

struct written_calls {
    struct written_call *at;
    size_t len, cap;
};

struct entry {
    const cJSON *message; /* pi's user message, or the first message of a reply */
    bool from_user;

    /* Of a reply. Unless the state is `complete`, the rest is rebuilt from pi's messages. */
    struct turn_state state; /* with the progress of its latest message */
    struct str text;
    struct written_calls written;
    VEC(struct past_call) calls;
    bool broken_off; /* aborted or failed, so its calls never ran */
    bool blocked;    /* a change failed or a result is missing, so no more of its calls may run */
};

struct transcript {
    VEC(struct entry) entries;
    size_t context_tokens; /* as of the latest reply that reported any */
};

/* Borrows from `messages`. */
struct transcript transcript_read(struct arena *arena, const struct toolset *toolset,
                                  const cJSON *messages);

/* The last reply, if it has calls left that may run now, in the opening `run` of the session. */
const struct entry *transcript_pending(const struct transcript *transcript, const char *run);

/* The text of all blocks of `type` ("text" or "thinking") in a message, end to end. */
struct str message_text(struct arena *arena, const cJSON *message, const char *type);
