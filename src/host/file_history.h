/*
 * The file history: what the model has read of files, and how it has changed them. Each pi call on
 * a file leaves a file op in the turn state; the history is those ops with pi's results.
 */
#pragma once

#include "base/json.h"

enum file_op_kind {
    FILE_OP_NONE,
    FILE_OP_READ,
    FILE_OP_EDITED,
    FILE_OP_WRITTEN,
    FILE_OP_FETCHED, /* read for our own use; the model never sees it */
    FILE_OP_REFUSED, /* a change was refused as suspect; `after` is a hash of the call */
};

struct file_op {
    enum file_op_kind kind;
    const char *path;           /* absolute */
    const char *before, *after; /* fingerprints of the content around a change, or NULL */
};

/*
 * One pi call with its result, one refusal of ours, or one message of the user's. Only our own
 * calls of file tools, and refusals, have an `op`.
 */
struct history_entry {
    struct file_op op;
    const cJSON *saves; /* before the call: see saves_since_last_call() */
    const char *tool;   /* pi's; NULL if none ran */
    const char *call_id;
    const cJSON *args;
    struct str output;            /* the result's text, or the user's */
    int64_t started_ms, ended_ms; /* of the call, or of the pause before the user's message */
    bool from_user;
    bool failed;
    bool in_this_reply;
};

/* The oldest first. */
struct file_history {
    struct history_entry *at;
    size_t len, cap;
};

const char *fingerprint(struct arena *arena, struct str content);

/* Adds a script that has run since `started_ms` and still does, unless that is 0. */
void file_history_add_script(struct arena *arena, struct file_history *history, double started_ms);

/* What the model was shown of a file by a call: the output, less pi's notice that it is cut. */
struct str history_text_shown(struct arena *arena, const struct history_entry *entry);

/* Whether the reply being handed over has asked to read `path`, with whatever result. */
bool file_history_just_read(struct file_history history, const char *path);

/* Whether `call` was refused as suspect, and `path` has not been changed by the model since. */
bool file_history_refused(struct file_history history, const char *path, const char *call);

/* The read that we made of `path` for the call being handed over, or NULL. */
const struct history_entry *file_history_fetched(struct file_history history, const char *path);

enum agreement { AGREEMENT_UNKNOWN, AGREES, DISAGREES };

/* Whether `content` is consistent with the last read, edit or write of `path` in the history. */
enum agreement file_history_agrees(struct arena *arena, struct file_history history,
                                   const char *path, struct str content);
