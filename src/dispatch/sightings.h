/*
 * What the model has seen of files, and done to them. Each pi call that concerns
 * a file leaves a mark in the turn state, from which this is recalled.
 */
#pragma once

#include "base/json.h"
#include "edit/document.h"

enum mark_kind {
    MARK_NONE,
    MARK_READ,
    MARK_EDITED,
    MARK_WRITTEN,
    MARK_FETCHED, /* read for our own use; the model never sees it */
    MARK_DOUBTED, /* a change was refused as suspect; `after` identifies the call */
};

struct file_mark {
    enum mark_kind kind;
    const char *path;           /* absolute */
    const char *before, *after; /* fingerprints of the content; NULL where it is unknown */
};

/* The result of any pi call, or a doubt of ours. */
struct sighting {
    struct file_mark mark;
    const cJSON *args;
    struct str output;
    bool failed;
    bool in_this_reply;
};

/* The oldest first. */
struct sightings {
    struct sighting *at;
    size_t len, cap;
};

const char *fingerprint(struct arena *arena, struct str content);

/* Whether the reply being handed over has asked to read `path`, with whatever result. */
bool sightings_just_read(struct sightings sightings, const char *path);

/* Whether `call` was refused as suspect, and `path` has not been changed by the model since. */
bool sightings_doubted(struct sightings sightings, const char *path, const char *call);

/* Our own read of `path` for the call being handed over, or NULL. */
const struct sighting *sightings_fetched(struct sightings sightings, const char *path);

enum agreement { AGREEMENT_UNKNOWN, AGREES, DISAGREES };

/* Whether `content` goes with what pi's tools last showed or made of `path`. */
enum agreement sightings_agree(struct arena *arena, struct sightings sightings, const char *path,
                               struct str content);

bool sightings_saw_whole(struct arena *arena, struct sightings sightings, const char *path);

/* The file as the model believes it to be, or as much of it as it has seen. */
struct str sightings_view(struct arena *arena, struct sightings sightings, const char *path);

/*
 * The lines of `present` that someone else has changed since the model saw
 * them, and that writing `wanted` would change back.
 */
struct spans sightings_undone(struct arena *arena, struct sightings sightings, const char *path,
                              struct str present, struct str wanted);
