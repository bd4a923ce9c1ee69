/* A mention names, with an "@" in the user's message, something that is sent along with it. */
#pragma once

#include "spec/spec.h"
#include "workspace/paths.h"

struct mention {
    const struct mention_kind *kind;
    const char *subject;  /* the path, URL or hash; or else the word as it was typed */
    bool tentative;       /* if it turns out to name nothing, it was no mention */
    bool in_folder;       /* it belongs to the last folder before it */
    const char *left_out; /* why it is not fetched, or NULL */
};

struct mentions {
    struct mention *at;
    size_t len, cap;
};

/* The first kind of that form, or of that name; NULL if the spec has none. */
const struct mention_kind *mention_kind_of(enum mention_form form);
const struct mention_kind *mention_kind_named(const char *name);

bool mentions_have(struct mentions mentions, const struct mention *mention);

/* The one line that says why the mention's content is not sent. */
const char *mention_left_out(struct arena *arena, const struct mention *mention, struct str reason);
