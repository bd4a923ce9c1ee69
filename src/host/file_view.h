/* What the model has seen of one file, by whatever means, and who has changed the file since. */
#pragma once

#include "host/host.h"
#include "workspace/effect.h"

enum view_extent {
    VIEW_NONE,
    VIEW_LOST,    /* the model may know the file, but the history does not hold what it saw */
    VIEW_PRINTED, /* a command has printed something from it, which need not be lines of it */
    VIEW_CUT,     /* a read showed a part, or pi cut a command's output short */
    VIEW_WHOLE,
};

enum last_change {
    CHANGED_BEFORE_VIEW,
    CHANGED_AT_UNKNOWN_TIME,
    CHANGED_BY_OTHERS,
    CHANGED_BY_TOOL,   /* while a call of the model's ran, such as a formatter */
    CHANGED_ON_PURPOSE /* by a command that names the file, and hides no one's save */
};

struct file_view {
    enum view_extent extent;
    struct str text; /* all that was shown, with the model's edits applied */
    bool exact;      /* `text` is one whole version of the file, and nothing else */
    enum last_change last_change;
};

/* `path` is absolute. `present` is the file's content, or empty if that is not known. */
struct file_view file_view_of(struct arena *arena, const struct host *host, const char *path,
                              struct str present);

/*
 * By path, the time of each file that has been modified since pi's last call ended, among those of
 * the history and those that the next call changes: its `files`. NULL if there is none. Turn state
 * keeps these times, since that call may overwrite them.
 */
const cJSON *saves_since_last_call(struct arena *arena, const struct host *host,
                                   struct effects files);
