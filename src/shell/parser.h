/* What the syntaxes of all shells share: lists of commands, groups and redirections. */
#pragma once

#include "shell/script.h"

struct parser;

struct shell_syntax {
    void (*read_token)(struct parser *parser); /* the next one, of any kind */
    struct shell_word (*read_word)(struct parser *parser);
};

/* The second is that of PowerShell and cmd. */
extern const struct shell_syntax bash_syntax, windows_syntax;

/* The state of one shell. A subshell or a substitution gets its own. */
struct parser {
    struct arena *arena;
    struct shell_script *script;
    enum shell shell;
    const struct shell_syntax *syntax;
    struct str rest;
    size_t depth, inherits;
    struct shell_command command;
    VEC(struct shell_redirect *) heredocs; /* whose text starts on the next line */
    bool in_pipe, in_case_pattern, in_substitution;
    bool in_expression; /* PowerShell: the command is a value, such as `$_.Length -gt 1` */
    bool after_keyword; /* PowerShell: conditions and blocks follow, and are no words */
};

static inline bool take(struct parser *parser, const char *text)
{
    if (!str_starts(parser->rest, text))
        return false;
    parser->rest = str_from(parser->rest, strlen(text));
    return true;
}

static inline bool next_is(const struct parser *parser, const char *bytes)
{
    return parser->rest.len && parser->rest.ptr[0] && strchr(bytes, parser->rest.ptr[0]);
}

/* At the end of the text, where a closing quote or bracket is missing, this gives 0. */
static inline char take_byte(struct parser *parser)
{
    if (!parser->rest.len) {
        parser->script->unreadable = true;
        return 0;
    }
    parser->rest = str_from(parser->rest, 1);
    return parser->rest.ptr[-1];
}

/* A parser for a substitution whose commands are `text`. */
struct parser parser_nested(const struct parser *parser, struct str text);

/* Reads commands up to `closer`, or without one up to the end of the text. */
void parser_read_list(struct parser *parser, const char *closer);

/* Reads the commands up to `closer`, and that too, as those of a subshell. */
void parser_read_group(struct parser *parser, const char *closer, bool in_substitution);

/* These return false if no redirection, or no separator of commands, is next. */
bool parser_read_redirect(struct parser *parser);
bool parser_read_separator(struct parser *parser);

void parser_end_command(struct parser *parser, enum shell_join join);
