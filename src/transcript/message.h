/* pi's messages, less all that the model has no use for. Every string is terminated. */
#pragma once

#include "base/json.h"

enum block_type { BLOCK_OTHER, BLOCK_TEXT, BLOCK_THINKING, BLOCK_IMAGE, BLOCK_CALL };

struct content_block {
    enum block_type type;
    struct str text;       /* for an image, its data in base64 */
    const char *signature; /* may hold turn state */
    const char *name;      /* of the tool, or an image's MIME type */
    const char *id;        /* of a call */
    cJSON *arguments;
};

struct content {
    struct content_block *at;
    size_t len;
};

enum sender { FROM_NOBODY, FROM_SYSTEM, FROM_USER, FROM_MODEL, FROM_TOOL };

struct message {
    enum sender from;
    bool failed, aborted;
    bool added;  /* it has the user's role, but an extension put it amid the latest turn */
    bool shaped; /* a result that our hook has met */
    struct content content;
    long long timestamp;   /* in milliseconds */
    long long duration_ms; /* of a result's call; negative if pi does not tell */
    size_t context_tokens;
    const char *provider, *model;
    const char *call_id; /* of a result */

    /* For a message of the model in a pruned context: see pruning.h. */
    const struct message *original; /* as the session holds it */
    bool reply_edited;              /* a message of its reply was dropped or changed */
};

/* `at[len]` is an end marker, FROM_NOBODY, so that looking ahead needs no other bound. */
struct messages {
    struct message *at;
    size_t len, cap;
};

static inline const struct message *message_original(const struct message *message)
{
    return message->original ? message->original : message;
}

static inline bool message_is_broken_off(const struct message *message)
{
    return message->failed || message->aborted;
}

/* Reads pi's messages, and borrows from `list`. A member of the wrong type counts as absent. */
struct messages messages_read(struct arena *arena, const cJSON *list);

/* Sets `added`, given the timestamp of the last message that the user typed. */
void messages_mark_added(struct messages *messages, double typed_at);

/* The text of all blocks of one type, end to end. */
struct str message_text(struct arena *arena, const struct message *message, enum block_type type);

bool message_same_text(struct arena *arena, const struct message *a, const struct message *b,
                       enum block_type type);

/* pi's result for the call `id` of `message`, or NULL. */
const struct message *message_result(const struct message *message, const char *id);

/* The block of the call `id` in `message`, or an empty block. */
struct content_block message_call(const struct message *message, const char *id);
