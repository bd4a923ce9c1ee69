/*
 * A model's reply, split into text, thinking and calls as it streams in.
 *
 * `items` only grows, and of its items only the last may grow, so a reader can
 * show them as they come. Whatever might still turn out to be markup is held
 * back. The result is the same however the bytes are split.
 */
#pragma once

#include "parse/lookahead.h"

enum item_kind { ITEM_TEXT, ITEM_THINKING, ITEM_CALL };

struct item {
    enum item_kind kind;
    size_t start, end; /* in the reply's text */
};

/* What Markdown makes of the place that the scan has reached. */
struct quoting {
    bool in_line;      /* something other than blanks stands before it on its line */
    bool block_quote;  /* the line starts with ">" */
    size_t span;       /* the number of backticks that opened inline code, or 0 */
    bool span_runs_on; /* that code holds a call, which may take several lines */
    size_t fence;      /* the length of the open fence, or 0 */
    char fence_char;
    size_t until; /* text before this offset is part of a quoted call */
};

struct reply {
    struct lexer lexer;
    VEC(struct item) items;
    VEC(struct call) calls;               /* final only once the reply has ended */
    bool said_something;                  /* there is text that is not blank */
    bool too_many_calls, invented_result; /* either way the rest is ignored */

    /* The call being received, if `in_call`. */
    bool in_call;
    struct frame frame;

    /* Private to reply.c. */
    size_t at, frames_read;
    struct scan_budget budget;
    struct quoting quoting;
    bool thinking, after_call, in_last_fence, cut_short;
    size_t drafts; /* calls that a stray end of thinking showed to be drafts */
};

/* With an empty toolset everything is text. `toolset` must outlive the reply. */
void reply_init(struct reply *reply, struct arena *arena, const struct toolset *toolset);

/* False, with nothing added, if the reply would pass MAX_REPLY_BYTES. */
bool reply_feed(struct reply *reply, struct str bytes);

/* Ends the reply. `cut_short` says that it ran into its token limit. */
void reply_finish(struct reply *reply, bool cut_short);

/*
 * For an ended reply with neither text nor calls: takes the calls written in
 * its thinking tags and in `reasoning`, marked DOUBT_THINKING.
 */
void reply_search_thinking(struct reply *reply, struct str reasoning);

static inline struct str reply_text(const struct reply *reply, const struct item *item)
{
    return str_slice(buf_str(&reply->lexer.text), item->start, item->end);
}
