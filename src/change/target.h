/*
 * The file that a change is for, as far as we can know it. Where an extension has
 * replaced pi's file tools they may work on another disk, and our copy is only a guess.
 */
#pragma once

#include "route/handling.h"

enum source {
    SOURCE_DISK,    /* our disk is pi's */
    SOURCE_FETCHED, /* pi's read has just shown all of it, or that it is missing */
    SOURCE_COPY,    /* our copy, which is consistent with what pi's tools have shown */
    SOURCE_UNKNOWN, /* our copy is missing, or differs from pi's file */
};

struct target {
    const char *path, *absolute;
    enum source source;
    bool confirmed; /* pi's tools have shown this very `content` */
    struct str content;
    int error; /* of disk_read() */

    bool may_fetch;   /* pi's read exists, and has not been asked yet */
    struct str start; /* what that read showed, if it was cut short */
};

struct target target_open(struct arena *arena, const struct host *host, const char *pi_tool,
                          const char *path);

static inline bool target_is_certain(const struct target *target)
{
    return target->source == SOURCE_DISK || target->source == SOURCE_FETCHED;
}

/* The file's text, or else what the model has seen of it. */
struct str target_known_text(struct arena *arena, const struct host *host,
                             const struct target *target);

/*
 * Whether a whole-file write needs pi to read the file first: for its line endings, or to see
 * whether it has changed.
 */
bool target_needs_fetch(struct arena *arena, const struct target *target, const struct host *host);

/* Has pi read the file for us, after which the call is dispatched again. Returns true. */
bool target_fetch(struct handling *handling, const struct target *target);
