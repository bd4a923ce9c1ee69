/*
 * From a change to the pi call that makes it, or to a refusal. Each function sets
 * the handling's action and returns true, as a handler does.
 */
#pragma once

#include "change/target.h"
#include "edit/change.h"

struct partial_change {
    const char *path;
    const char *diff;       /* the text of a diff that is not parsed yet, or NULL */
    struct changes changes; /* the parsed changes, if `diff` is NULL */
    bool needs_file;        /* a missing file does not count as an empty one */
};

bool save_part(struct handling *handling, const struct partial_change *change);

/* Replaces the file, or creates it. */
bool save_whole(struct handling *handling, const char *path, struct str content);

/* Creates the file. If it has content already, `taken` is the reason for the refusal. */
bool save_new(struct handling *handling, const char *path, struct str content, const char *taken);

bool save_refuse(struct handling *handling, const char *path, const char *reason);

/* Shared by save_whole.c and save_part.c. */
bool save_by_write(struct handling *handling, const struct target *target, struct str content);
