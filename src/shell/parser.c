#include "shell/parser.h"

struct parser parser_nested(const struct parser *parser, struct str text)
{
    return (struct parser){ .arena = parser->arena,
                            .script = parser->script,
                            .shell = parser->shell,
                            .syntax = parser->syntax,
                            .rest = text,
                            .depth = parser->depth + 1,
                            .inherits = parser->inherits,
                            .in_substitution = true };
}

void parser_read_list(struct parser *parser, const char *closer)
{
    bool closed = false;

    if (parser->depth > SHELL_MAX_DEPTH) {
        parser->script->unreadable = true;
        parser->rest.len = 0;
    }
    while (parser->rest.len && !closed) {
        if (closer && !parser->in_case_pattern && take(parser, closer))
            closed = true;
        else
            parser->syntax->read_token(parser);
    }
    parser_end_command(parser, SHELL_THEN);
    parser->script->unreadable |=
        (closer && !closed) || parser->heredocs.len || parser->in_case_pattern;
}

void parser_read_group(struct parser *parser, const char *closer, bool in_substitution)
{
    struct parser inner = parser_nested(parser, parser->rest);

    inner.in_substitution = in_substitution;
    parser_read_list(&inner, closer);
    parser->rest = inner.rest;
}

/* Only in bash do <( and >( start a word. */
static bool is_substitution(const struct parser *parser)
{
    return parser->shell == SHELL_BASH &&
           (str_starts(parser->rest, "<(") || str_starts(parser->rest, ">("));
}

bool parser_read_redirect(struct parser *parser)
{
    struct str start = parser->rest;
    struct shell_redirect found = { .kind = SHELL_TO_FILE };
    bool is_heredoc = false, duplicates = false;
    long long descriptor;

    while (next_is(parser, "0123456789"))
        take_byte(parser);
    if (parser->shell == SHELL_BASH && take(parser, "<<")) {
        found.kind = SHELL_FROM_TEXT;
        is_heredoc = !take(parser, "<");
        found.strips_tabs = is_heredoc && take(parser, "-");
    } else if (take(parser, ">&") || take(parser, "<&")) {
        duplicates = true;
    } else if (!is_substitution(parser) && take(parser, "<")) {
        found.kind = take(parser, ">") ? SHELL_TO_FILE : SHELL_FROM_FILE;
    } else if (is_substitution(parser) || !(take(parser, "&>") || take(parser, ">"))) {
        parser->rest = start;
        return false;
    } else if (!take(parser, ">")) {
        take(parser, "|");
    }
    while (take(parser, " ") || take(parser, "\t") || take(parser, "\\\n"))
        continue;
    found.word = parser->syntax->read_word(parser);
    parser->script->unreadable |= !*found.word.text && !found.word.quoted;
    if (duplicates && (same(found.word.text, "-") || str_to_int(str(found.word.text), &descriptor)))
        return true;

    struct shell_redirect *redirect = NEW(parser->arena, struct shell_redirect);

    *redirect = found;
    parser->command.captured |= found.kind == SHELL_TO_FILE && !str_starts(start, "2");
    PUSH(parser->arena, parser->command.redirects, redirect);
    if (is_heredoc)
        PUSH(parser->arena, parser->heredocs, redirect);
    return true;
}

void parser_end_command(struct parser *parser, enum shell_join join)
{
    parser->in_expression = parser->after_keyword = false;
    if (!parser->command.words.len && !parser->command.redirects.len && join == SHELL_THEN)
        return;
    parser->command.join = join;
    parser->command.captured |= parser->in_substitution;
    parser->command.inherits = parser->inherits;
    PUSH(parser->arena, *parser->script, parser->command);
    if (!parser->in_pipe && join != SHELL_PIPE && join != SHELL_BACKGROUND)
        parser->inherits = parser->script->len;
    parser->in_pipe = join == SHELL_PIPE;
    parser->command = (struct shell_command){ 0 };
}

bool parser_read_separator(struct parser *parser)
{
    if (take(parser, ";;&") || take(parser, ";;") || take(parser, ";&")) {
        parser_end_command(parser, SHELL_THEN);
        parser->in_case_pattern = true;
    } else if (take(parser, ";")) {
        parser_end_command(parser, SHELL_THEN);
    } else if (take(parser, "&")) {
        parser_end_command(parser, take(parser, "&") ? SHELL_AND : SHELL_BACKGROUND);
    } else if (take(parser, "||")) {
        parser_end_command(parser, SHELL_OR);
    } else if (take(parser, "|&") || take(parser, "|")) {
        parser_end_command(parser, SHELL_PIPE);
    } else {
        return false;
    }
    return true;
}
