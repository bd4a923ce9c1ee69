/*
 * The transcript is the conversation as the model knows it: user messages, and replies with the
 * results of their calls. One reply may span several of pi's messages.
 *
 * Replies are read one at a time, since all of them at once would take more memory than the
 * request.
 */
#pragma once

#include "spec/toolset.h"
#include "transcript/message.h"
#include "transcript/state.h"

/* A call that is not in the reply's text: a native one, or one that another provider made. */
struct function_call {
    const char *id; /* NULL unless the service gave it */
    const char *name;
    const char *arguments; /* JSON as the model wrote it */
    size_t origin;
    bool valid; /* `arguments` is known to be one object, so later requests need not parse it */
};

struct function_calls {
    struct function_call *at;
    size_t len, cap;
};

/* One reply. If its state is not `complete`, the calls are rebuilt from pi's messages. */
struct past_reply {
    const struct message *first, *last;
    struct turn_state state; /* with the progress of its last message */
    struct str text;
    struct function_calls written;
    bool broken_off; /* aborted or failed, so its calls never ran */
    bool blocked;    /* a result is missing, so no more of its calls may run */
};

struct past_replies {
    struct past_reply *at;
    size_t len, cap;
};

struct transcript {
    const struct toolset *toolset;
    struct messages messages;
};

/* Decodes the state of `message`, which may be NULL. True if it is ours, finished and unedited. */
bool transcript_read_state(struct arena *arena, const struct message *message,
                           struct turn_state *state);

/*
 * The first message from `from` on that starts a reply, or else the end marker (FROM_NOBODY).
 * `from` is the first of all messages, or the one after a reply's last.
 */
const struct message *transcript_next_reply(const struct message *from);

struct past_reply transcript_read_reply(struct arena *arena, const struct transcript *transcript,
                                        const struct message *first);

/* The replies since the user last spoke; if there are many, at least the last `count`. */
struct past_replies transcript_latest(struct arena *arena, const struct transcript *transcript,
                                      size_t count);

/* The last reply, if it has calls left to run and was made since the session opened; or NULL. */
const struct past_reply *transcript_pending(struct arena *arena,
                                            const struct transcript *transcript,
                                            const char *session_open_id);

/* Whether `model` has written a call in a code fence that pi then ran. */
bool transcript_has_fenced(struct arena *arena, const struct transcript *transcript,
                           const char *model);

/* The first message of the latest reply that recorded its request, and its `state`; or NULL. */
const struct message *transcript_last_request(struct arena *arena,
                                              const struct transcript *transcript,
                                              struct turn_state *state);

/* The latest `listed_folder` that any reply recorded, or NULL. */
const char *transcript_listed_folder(struct arena *arena, const struct transcript *transcript);

/*
 * The latest reply whose request had environment details; NULL if there is none since the user last
 * spoke, or since a compaction.
 */
const struct message *transcript_last_with_details(struct arena *arena,
                                                   const struct transcript *transcript);

/* The first message of the latest reply whose count of tokens still holds, or NULL. */
const struct message *transcript_last_counted(struct arena *arena,
                                              const struct transcript *transcript);

/* The token count of transcript_last_counted(), or 0. */
size_t transcript_context_tokens(struct arena *arena, const struct transcript *transcript);
