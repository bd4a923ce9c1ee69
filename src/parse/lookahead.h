/* Questions about what follows a place in a reply. While it streams, none looks far ahead. */
#pragma once

#include "parse/frame.h"

/* Whether a call starts after `offset`, past white space and a few wrapper tags; and where. */
enum answer call_ahead(const struct lexer *lexer, size_t offset, size_t *start);

/* Whether words follow `offset` on its line. */
enum answer prose_on_line(const struct lexer *lexer, size_t offset);

/* Measures the run of backticks or tildes at `offset`, and says if its line could be a fence. */
enum answer fence_at(const struct lexer *lexer, size_t offset, size_t *run, size_t *line_end);

/* Whether the line at `offset` is the heading that we put above a tool's result. */
enum answer result_header_at(const struct lexer *lexer, size_t offset);

/* The functions below require `lexer->ended`. */

/* Limits how often the functions below scan to the reply's end, to stay linear. Starts zeroed. */
struct scan_budget {
    size_t tokens_seen;
    bool knows_fence;
    size_t last_fence; /* the start of the last fence line that words follow, or 0 */
};

/* Charges `budget` for one scan of all tokens. False once the budget is used up. */
bool may_see_all_tokens(struct scan_budget *budget, const struct lexer *lexer);

/*
 * Whether nothing but calls, wrappers and fence lines stand from `offset` on.
 * `end` moves to the end of each whole call that is passed.
 */
bool only_calls_follow(const struct lexer *lexer, struct scan_budget *budget, size_t offset,
                       size_t *end);

/* Whether words follow `offset`, and no further call does. */
bool prose_to_the_end(const struct lexer *lexer, size_t offset);
