/* Shorthand for frame.c and frame_end.c. */
#pragma once

#include "parse/frame.h"

static inline const struct token *token(const struct frame *frame, size_t index)
{
    return &frame->lexer->tokens.at[index];
}

static inline struct str name_of(const struct frame *frame, size_t index)
{
    return token_name(frame->lexer, token(frame, index));
}

/* The first byte after the token that is not white space, or NUL. */
static inline char byte_after(const struct frame *frame, size_t index)
{
    size_t at = token(frame, index)->end;

    return (char)(lexer_skip_space(frame->lexer, &at) == YES ? frame->lexer->text.ptr[at] : '\0');
}

/*
 * Whether byte_after() has arrived. frame_param() needs that byte to tell a parameter from a
 * wrapper of the same name.
 */
static inline bool knows_byte_after(const struct frame *frame, size_t index)
{
    size_t at = token(frame, index)->end;

    return lexer_skip_space(frame->lexer, &at) != NOT_YET;
}

static inline enum answer accept(struct frame *frame, enum call_leniency leniency)
{
    frame->leniencies |= leniency;
    return YES;
}
