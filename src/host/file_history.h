/*
 * What the model has seen of files, and done to them. Each pi call that concerns
 * a file leaves a mark in the turn state, from which this is recalled.
 */
#pragma once

#include "base/json.h"
#include "edit/document.h"

enum file_op_kind {
    FILE_OP_NONE,
    FILE_OP_READ,
    FILE_OP_EDITED,
    FILE_OP_WRITTEN,
    FILE_OP_FETCHED, /* read for our own use; the model never sees it */
    FILE_OP_REFUSED, /* a change was refused as suspect; `after` identifies the call */
};

struct file_op {
    enum file_op_kind kind;
    const char *path;           /* absolute */
    const char *before, *after; /* fingerprints of the content; NULL where it is unknown */
};

/* The result of any pi call, or a doubt of ours. */
struct history_entry {
    struct file_op op;
    const cJSON *args;
    struct str output;
    bool failed;
    bool in_this_reply;
};

/* The oldest first. */
struct file_history {
    struct history_entry *at;
    size_t len, cap;
};

const char *fingerprint(struct arena *arena, struct str content);

/* Whether the reply being handed over has asked to read `path`, with whatever result. */
bool file_history_just_read(struct file_history history, const char *path);

/* Whether `call` was refused as suspect, and `path` has not been changed by the model since. */
bool file_history_refused(struct file_history history, const char *path, const char *call);

/* Our own read of `path` for the call being handed over, or NULL. */
const struct history_entry *file_history_fetched(struct file_history history, const char *path);

enum agreement { AGREEMENT_UNKNOWN, AGREES, DISAGREES };

/* Whether `content` goes with what pi's tools last showed or made of `path`. */
enum agreement file_history_agrees(struct arena *arena, struct file_history history,
                                   const char *path, struct str content);

bool file_history_saw_whole(struct arena *arena, struct file_history history, const char *path);

/* The file as the model believes it to be, or as much of it as it has seen. */
struct str file_history_seen_text(struct arena *arena, struct file_history history,
                                  const char *path);

/*
 * The lines of `present` that someone else has changed since the model saw
 * them, and that writing `wanted` would change back.
 */
struct spans file_history_undone(struct arena *arena, struct file_history history, const char *path,
                                 struct str present, struct str wanted);
