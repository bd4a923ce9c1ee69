/* What the user sees of a reply while it arrives, as events for pi. */
#pragma once

#include "dispatch/dispatch.h"
#include "net/event.h"
#include "parse/reply.h"
#include "transcript/message.h"
#include "transcript/state.h"

struct sink {
    /* The event is valid during the call only. */
    void (*emit)(void *context, const struct event *event);
    void *context;
};

struct presenter {
    struct arena *arena;
    const struct host *host;
    struct sink sink;
    const char *id_stem; /* call ids are this and a number */

    struct buf text; /* all that has been shown as text */
    uint64_t calls_hash;
    size_t call_count;
    bool asked_user;         /* the turn ends with a question */
    const char *new_session; /* it ends with the offer of a session that starts from this text */

    /* Private to presenter.c. */
    enum block_type kind; /* of the block being written, or BLOCK_OTHER */
    struct buf unsent;    /* of that block */
    struct buf held;      /* trailing white space, sent only if words follow */
    bool paragraph;       /* the next text starts a paragraph */
    size_t item, offset;  /* how far the reply has been shown */
    size_t progress;      /* the size that was last reported, in tenths of a kB */
    bool first_shown;     /* the next presenter_show() is for a text that has been shown already */
    struct preview *preview;
};

void presenter_init(struct presenter *presenter, struct arena *arena, const struct host *host,
                    struct sink sink, const char *id_stem);

void presenter_reasoning(struct presenter *presenter, struct str text);

/* Shows what `reply` has parsed since the last time, and what can be shown of its open call. */
void presenter_follow(struct presenter *presenter, const struct reply *reply);

/* Shows the rest of a reply that has ended. `first` is its first call, or NULL. */
void presenter_end_reply(struct presenter *presenter, const struct reply *reply,
                         const struct bound_call *first);

/* Emits the pending text. Deltas are merged until this is called. */
void presenter_flush(struct presenter *presenter);

void presenter_progress(struct presenter *presenter, const char *name, size_t bytes);

/* Shows a paragraph of its own, less what it repeats of the text before it. */
void presenter_show(struct presenter *presenter, const char *text);

/* Emits `items` for one of the extension's widgets, each as one printable line. */
void presenter_widget(struct presenter *presenter, enum event_type type, const cJSON *items);

/* Hands pi a call and returns its id. */
const char *presenter_call(struct presenter *presenter, const struct action *action);

/*
 * Hands pi a call of our helper tool, which shows the first line of `text`, and returns its id. An
 * external request gets none.
 */
const char *presenter_notice(struct presenter *presenter, const char *text, bool failed);

struct visible presenter_visible(const struct presenter *presenter);
