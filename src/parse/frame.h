/*
 * A frame is the extent of one call in the reply's text.
 *
 * A body is a value, such as a file's content, that may hold any tag, even one that closes its own
 * call. A call with a body therefore ends at the last closing tag that matches no opening tag
 * inside it, which is known only when the reply has ended.
 */
#pragma once

#include "parse/call.h"
#include "parse/lexer.h"

/* `open`, `body` and `stop` are indexes into `lexer->tokens`, which is reallocated as it grows. */
struct frame {
    const struct lexer *lexer;
    const struct tool *tool; /* NULL if unknown */
    size_t open;             /* the opening token */
    size_t body;             /* the token that opens the first body, or 0 */
    size_t stop;             /* the closing token; while there is none, the first not yet seen */
    bool closed; /* by a closing token, or by the end of its JSON where its syntax has none */
    unsigned leniencies;
    size_t content_end, end; /* offsets before and after the closing token */
};

/* Whether the token at `index` starts a call, and is not just mentioned. Fills `frame` on YES. */
enum answer frame_open(struct frame *frame, const struct lexer *lexer, size_t index);

/* Finds the end, going on from where the last attempt stopped. False if it cannot be known yet. */
bool frame_close(struct frame *frame);

/* The call's syntax (the first, if several share its opening marker); NULL for Cline's own tags. */
const struct syntax *frame_syntax(const struct frame *frame);

/* The tool's name as it was written; empty where JSON gives it. */
struct str frame_name(const struct frame *frame);

bool frame_has_literal(const struct frame *frame);

/* Where JSON or a literal starts, if the call has that in place of tags; else NOT_FOUND. */
size_t frame_json(const struct frame *frame);

/* The start of the first call at or after `offset` in an ended reply, or else its length. */
size_t next_call_start(const struct lexer *lexer, size_t offset);

/* The parameter that the token at `index` opens, or NULL. */
const struct param *frame_param(const struct frame *frame, size_t index);

/* Whether the token at `index` is the kind that closes, or opens, this call. */
bool frame_is_closer(const struct frame *frame, size_t index);
bool frame_is_opener(const struct frame *frame, size_t index);
