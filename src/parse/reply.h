/*
 * A model's reply, split into text, thinking and calls as it streams in.
 *
 * `items` only grows, and of its items only the last may grow, so a reader can
 * show them as they come. Whatever might still turn out to be markup is held
 * back. The result is the same however the bytes are split.
 *
 *   reply     = { prose | thinking | FILLER | attempt | { wrapper } call { wrapper } }
 *   thinking  = THINKING_OPEN text [ THINKING_CLOSE | FILLER ]
 *   call      = "<" tool ">" arguments "</" tool ">"           Cline's own
 *             | CALL_OPEN arguments [ CALL_CLOSE ]             a syntax of the spec
 *             | json                                           if only calls follow
 *   attempt   = ( CALL_OPEN | WRAPPER ) text | an element      no call, but meant as one
 *   arguments = { value } | json | literal                     as the syntax names them
 *   value     = "<" param ">" text "</" param ">" | PARAM_OPEN text PARAM_CLOSE
 *   prose     = text, in which Markdown's code and quotes make a call an example
 *
 * Capitals are the markers of spec/syntaxes.yaml. lexer.c finds tags and markers, frame.c
 * the extent of a call, values.c its values, and reply.c what stands between calls.
 * call.h names each departure from this grammar that is read all the same.
 */
#pragma once

#include "parse/lookahead.h"

enum item_kind { ITEM_TEXT, ITEM_THINKING, ITEM_CALL };

struct item {
    enum item_kind kind;
    size_t start, end; /* in the reply's text */
};

enum reply_state {
    IN_PROSE,    /* a confirmed opener leads to IN_CALL, <think> to IN_THINKING */
    IN_CALL,     /* `frame` is arriving. A call with a body ends only with the reply */
    IN_THINKING, /* calls in here are drafts; </think> leads back to IN_PROSE */
    DISCARDING,  /* for the reason in `discard`; never left */
};

enum discard { DISCARD_NOTHING, DISCARD_TOO_MANY_CALLS, DISCARD_MADE_UP_RESULT };

/* What came last in the reply, blanks and thinking aside. */
enum landmark { AFTER_NOTHING, AFTER_WORDS, AFTER_CALL };

/* The Markdown context at `reply->at`. */
struct quoting {
    bool in_line;      /* the current line has more than blanks so far */
    bool block_quote;  /* the line starts with ">" */
    size_t span;       /* the number of backticks that opened inline code, or 0 */
    bool span_runs_on; /* that code holds a call, which may take several lines */
    size_t fence;      /* the length of the open fence, or 0 */
    char fence_char;
    size_t fence_indent;
    bool to_the_end; /* only calls follow the fence, so it is hidden and they are parsed */
    bool labelled;   /* in a fence such as ```tool_use, which is hidden; its calls are parsed */
    size_t until;    /* text before this offset is part of a quoted call */
};

struct reply {
    struct lexer lexer;
    VEC(struct item) items;
    struct calls calls;  /* final only once the reply has ended */
    bool said_something; /* there is text that is not blank */
    enum reply_state state;
    enum discard discard;
    struct frame frame;

    /* Private to the steps. */
    size_t at, frames_read;
    enum landmark landmark;
    struct quoting quoting;
    struct scan_budget budget;
    unsigned leniencies; /* of the next call, from what stands before it */
    size_t drafts;       /* calls that a stray end of thinking showed to be drafts */
    uint64_t thinking;   /* the syntaxes that can end the open thinking */
    size_t plain_xml_until, plain_elements; /* XML that was judged to be no call */
    enum { NOISE_UNSEEN, NOISE_LEAKED, NOISE_IS_CONTENT } noise;
    struct buf held; /* what may be the start of a noise token */
    bool cut_short;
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
