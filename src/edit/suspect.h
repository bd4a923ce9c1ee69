/*
 * Suspect changes: signs that the new text of a well-formed call is not what the model meant to
 * save. spec/edits.yaml has a switch for each kind.
 */
#pragma once

#include "edit/change.h"

enum suspicion_kind {
    SUSPECT_PLACEHOLDER,
    SUSPECT_CUT_NOTICE,
    SUSPECT_BACKSLASHES,
    SUSPECT_ENTITIES,
    SUSPECT_NOISE,
    SUSPECT_MARKUP,
    SUSPECT_LOST_BYTES,
    SUSPECT_UNCHECKED,
    SUSPECT_NOTEBOOK,
    SUSPECT_PICTURES,
    SUSPECT_UNSEEN,
    SUSPECT_STALE,
    SUSPECT_UNREAD,
    SUSPECT_KINDS,
};

struct suspicions {
    bool of[SUSPECT_KINDS];
    struct str quotes[SUSPECT_KINDS]; /* the model's own line, where one shows it */
    struct spans lost_lines;          /* of SUSPECT_UNSEEN or SUSPECT_STALE, where they are known */
    int read_error;                   /* of SUSPECT_UNCHECKED */
};

/* Adds the suspicions that need only the text: the kinds up to SUSPECT_MARKUP. */
void suspect_text(const struct new_text *text, struct suspicions *suspicions);

/*
 * The last line of `text` if it is pi's notice that a result was cut short, else an empty string.
 */
struct str cut_notice_of(struct arena *arena, struct str text);
