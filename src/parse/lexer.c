#include "parse/lexer.h"

#define LONGEST_SPACE 256

/* Reads one candidate tag. `needs_more` records that the outcome depended on bytes not yet here. */
struct cursor {
    struct str text;
    size_t at;
    bool needs_more;
};

/* The next byte, or NUL at the end of the text. The text itself holds no NUL. */
static char peek(struct cursor *cursor)
{
    if (cursor->at < cursor->text.len)
        return cursor->text.ptr[cursor->at];
    cursor->needs_more = true;
    return '\0';
}

static bool take(struct cursor *cursor, char c)
{
    bool found = peek(cursor) == c;

    cursor->at += found;
    return found;
}

static void skip_space(struct cursor *cursor)
{
    while (is_space(peek(cursor)))
        cursor->at++;
}

static bool is_name_byte(char c)
{
    return is_word(c) || c == '-' || c == '.' || c == '$' || c == '@' || (c & 0x80);
}

static struct str take_name(struct cursor *cursor)
{
    size_t start = cursor->at;

    while (cursor->at - start < LONGEST_NAME && is_name_byte(peek(cursor)))
        cursor->at++;
    return str_slice(cursor->text, start, cursor->at);
}

/* The pattern language is described in docs/spec.md. */
static bool match_pattern(struct cursor *cursor, const char *pattern, struct token *token)
{
    while (*pattern) {
        if (!strncmp(pattern, "{name}", 6)) {
            token->name_at = (uint16_t)cursor->at;
            token->name_len = (uint16_t)take_name(cursor).len;
            if (!token->name_len)
                return false;
            pattern += 6;
        } else if (!strncmp(pattern, "{any}", 5)) {
            pattern += 5;
            for (char c; (c = peek(cursor)) && c != *pattern && !strchr("<>\n", c);)
                cursor->at++;
        } else if (*pattern == ' ') {
            skip_space(cursor);
            pattern++;
        } else if (*pattern == '"') {
            (void)(take(cursor, '"') || take(cursor, '\''));
            pattern++;
        } else if (!take(cursor, *pattern++)) {
            return false;
        }
    }
    return true;
}

static bool take_attribute(struct cursor *cursor, bool may_hold_tags, struct str *name,
                           struct str *value)
{
    skip_space(cursor);
    *name = take_name(cursor);
    skip_space(cursor);
    if (!name->len || !take(cursor, '='))
        return false;
    skip_space(cursor);

    char quote = peek(cursor), c;
    size_t start = cursor->at + 1;

    if (!take(cursor, '"') && !take(cursor, '\''))
        return false;
    while ((c = peek(cursor)) && c != quote && (may_hold_tags || c != '<'))
        cursor->at++;
    *value = str_slice(cursor->text, start, cursor->at);
    return take(cursor, quote);
}

/* The rest of <name attribute="value"> or </name>, after the name. */
static bool match_tag_end(struct cursor *cursor, struct token *token)
{
    struct str name, value;

    while (is_space(peek(cursor))) {
        skip_space(cursor);
        if (token->role == ROLE_CLOSE || !is_name_byte(peek(cursor)))
            break;
        if (!take_attribute(cursor, token->names_tool, &name, &value))
            return false;
        token->has_attributes = true;
    }
    token->self_closing = token->role == ROLE_OPEN && take(cursor, '/');
    return take(cursor, '>');
}

/* Follows one edge of the automaton, or returns NULL. */
static const struct tag_state *follow(const struct tag_state *tree, const struct tag_state *state,
                                      struct cursor *cursor)
{
    char c = peek(cursor);
    const char *edge = c && state->next ? strchr(state->next, c) : NULL;

    if (!edge)
        return NULL;
    state = &tree[state->first_next + (edge - state->next)];
    for (const char *label = state->label; *label; label++)
        if (!take(cursor, *label))
            return NULL;
    return state;
}

/* Keeps the longest match among the markers of `state` in `best`. */
static void try_markers(const struct tag_state *state, struct cursor *cursor, struct token *best)
{
    EACH(marker, state->markers) {
        struct cursor attempt = { .text = cursor->text };
        struct token token = { .role = marker->role, .syntaxes = marker->syntaxes };

        if (match_pattern(&attempt, marker->pattern, &token) && attempt.at > best->end) {
            *best = token;
            best->end = (uint32_t)attempt.at;
        }
        cursor->needs_more |= attempt.needs_more;
    }
}

/* match_marker() and match_tag() read from the start of `cursor`; `token` is relative to it. */
static bool match_marker(struct cursor *cursor, struct token *token)
{
    for (const struct tag_state *state = spec_marker_states;
         (state = follow(spec_marker_states, state, cursor));)
        try_markers(state, cursor, token);
    cursor->at = 0;
    return token->end;
}

/*
 * Whether `name` is spelt like Bash, readFile or functions.read_file. Only such a name gets the
 * slow, inexact lookup.
 */
static bool has_other_spelling(struct str name)
{
    for (size_t at = 0; at < name.len; at++)
        if ((name.ptr[at] >= 'A' && name.ptr[at] <= 'Z') || name.ptr[at] == '.')
            return true;
    return false;
}

static bool match_tag(const struct toolset *toolset, struct cursor *cursor, struct token *token)
{
    if (!take(cursor, '<'))
        return false;

    bool closes = take(cursor, '/'), known = false;
    size_t name_at = cursor->at;
    struct token tag = { .role = closes ? ROLE_CLOSE : ROLE_OPEN, .name_at = (uint16_t)name_at };

    for (const struct tag_state *state = spec_name_states;
         (state = follow(spec_name_states, state, cursor));) {
        if ((state->names_tool || state->names_param) && !is_name_byte(peek(cursor))) {
            known = true;
            tag.names_tool = state->names_tool;
            tag.name_len = (uint16_t)(cursor->at - name_at);
        }
    }
    if (toolset->foreign.len) {
        cursor->at = name_at;

        struct str name = take_name(cursor);

        tag.name_len = (uint16_t)name.len;
        tag.names_tool = name.len && toolset_find(toolset, name);
        known |= tag.names_tool || (name.len && toolset_has_foreign_param(toolset, name));
    }
    cursor->at = name_at;
    if (!known) {
        struct str name = take_name(cursor);

        tag.name_len = (uint16_t)name.len;
        known = tag.names_tool = has_other_spelling(name) && toolset_find_loosely(toolset, name);
    }
    cursor->at = name_at + tag.name_len;
    if (!known || !match_tag_end(cursor, &tag))
        return false;
    *token = tag;
    token->end = (uint32_t)cursor->at;
    return true;
}

void lexer_init(struct lexer *lexer, struct arena *arena, const struct toolset *toolset)
{
    *lexer = (struct lexer){ .arena = arena, .toolset = toolset, .text = buf_new(arena) };
}

void lexer_scan(struct lexer *lexer)
{
    struct str text = buf_str(&lexer->text);

    for (size_t start; (start = lexer->scanned +
                                strcspn(text.ptr + lexer->scanned, spec_tag_starts)) < text.len;) {
        struct cursor cursor = { .text = { text.ptr + start, MIN(text.len - start, LONGEST_TAG) } };
        struct token token = { 0 };
        bool found = match_marker(&cursor, &token) || match_tag(lexer->toolset, &cursor, &token);

        if (cursor.needs_more && cursor.text.len < LONGEST_TAG && !lexer->ended) {
            lexer->scanned = start;
            return;
        }
        lexer->scanned = start + (found ? token.end : 1);
        if (found) {
            token.start = (uint32_t)start;
            token.end += token.start;
            PUSH(lexer->arena, lexer->tokens, token);
        }
    }
    lexer->scanned = text.len;
}

struct str token_name(const struct lexer *lexer, const struct token *token)
{
    return (struct str){ lexer->text.ptr + token->start + token->name_at, token->name_len };
}

bool token_attribute(const struct lexer *lexer, const struct token *token, size_t *at,
                     struct str *name, struct str *value)
{
    struct cursor cursor = {
        .text = str_slice(buf_str(&lexer->text), token->start, token->end),
        .at = *at ? *at : (size_t)token->name_at + token->name_len,
    };
    bool found = token->has_attributes && take_attribute(&cursor, true, name, value);

    *at = cursor.at;
    return found;
}

size_t lexer_token_from(const struct lexer *lexer, size_t offset)
{
    size_t low = 0, high = lexer->tokens.len;

    while (low < high) {
        size_t middle = low + (high - low) / 2;

        if (lexer->tokens.at[middle].start < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const struct token *lexer_token_at(const struct lexer *lexer, size_t offset)
{
    size_t index = lexer_token_from(lexer, offset);

    if (index >= lexer->tokens.len || lexer->tokens.at[index].start != offset)
        return NULL;
    return &lexer->tokens.at[index];
}

enum answer lexer_skip_space(const struct lexer *lexer, size_t *offset)
{
    for (size_t limit = *offset + LONGEST_SPACE; *offset < lexer->scanned; ++*offset)
        if (*offset == limit || !is_space(lexer->text.ptr[*offset]))
            return YES;
    return lexer->ended ? NO : NOT_YET;
}

enum answer lexer_bare_tag(const struct lexer *lexer, size_t offset, size_t *end)
{
    const char *text = lexer->text.ptr;
    const struct token *marker = lexer_token_at(lexer, offset);

    if (marker && marker->syntaxes && !marker->name_len) {
        *end = marker->end;
        return YES;
    }
    if (text[offset] != '<')
        return NO;
    for (size_t at = offset + 1; at < offset + LONGEST_NAME; at++) {
        if (at == lexer->text.len)
            return lexer->ended ? NO : NOT_YET;
        if (text[at] == '<' || is_space(text[at]))
            break;
        if (text[at] == '>') {
            *end = at + 1;
            return at > offset + 1 ? YES : NO;
        }
    }
    return NO;
}

bool lexer_starts_line(const struct lexer *lexer, size_t offset)
{
    const char *text = lexer->text.ptr;

    for (size_t blanks = 0; offset && blanks < LONGEST_SPACE && strchr(" \t", text[offset - 1]);
         blanks++)
        offset--;
    return !offset || text[offset - 1] == '\n';
}
