/*
 * Finds the tags and markers of the spec in a reply, in one pass over
 * its bytes. The tokens are the same however the bytes were split.
 */
#pragma once

#include "spec/toolset.h"

/* A longer tag is plain text. This bounds the work for each byte. */
#define LONGEST_TAG 4096
#define LONGEST_NAME 128

/* The answer to a question about text that is still arriving. */
enum answer { NO, YES, NOT_YET };

struct token {
    uint32_t start, end;
    uint64_t syntaxes;          /* a bit for each syntax that has this marker */
    uint16_t name_at, name_len; /* from `start` */
    uint8_t role;               /* enum role */
    bool names_tool, has_attributes, self_closing;
};

struct lexer {
    struct arena *arena;
    const struct toolset *toolset;
    struct buf text;
    VEC(struct token) tokens;
    size_t scanned; /* every tag that starts before this offset is in `tokens` */
    bool ended;     /* no more text will come */
};

void lexer_init(struct lexer *lexer, struct arena *arena, const struct toolset *toolset);

/* Scans the bytes appended to `text` since the last call. The caller keeps `text` under 4 GiB. */
void lexer_scan(struct lexer *lexer);

struct str token_name(const struct lexer *lexer, const struct token *token);

/* Steps through a tag's attributes; `at` starts as 0. */
bool token_attribute(const struct lexer *lexer, const struct token *token, size_t *at,
                     struct str *name, struct str *value);

/* The index of the first token that starts at or after `offset`. */
size_t lexer_token_from(const struct lexer *lexer, size_t offset);

/* The token that starts at `offset`, or NULL. */
const struct token *lexer_token_at(const struct lexer *lexer, size_t offset);

/* Moves `offset` over a bounded run of white space, to a byte that has been scanned. */
enum answer lexer_skip_space(const struct lexer *lexer, size_t *offset);

/* Whether a marker or any tag without name or attributes stands at `offset`; and its end. */
enum answer lexer_bare_tag(const struct lexer *lexer, size_t offset, size_t *end);

/* Only blanks stand between the start of the line and `offset`. */
bool lexer_starts_line(const struct lexer *lexer, size_t offset);
