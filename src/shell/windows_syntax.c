/* The words and tokens of PowerShell and cmd. A backslash escapes nothing in either. */
#include "shell/parser.h"
#include "shell/quote.h"
#include "spec/string_list.h"

/* PowerShell treats a value that stands as a command as if it were given to this one. */
#define EXPRESSION_COMMAND "Write-Output"

static bool take_quote(struct parser *parser, char quote)
{
    size_t len = powershell_quote_len(parser->rest, quote);

    parser->rest = str_from(parser->rest, len);
    return len;
}

static void skip_to(struct parser *parser, const char *bytes)
{
    while (parser->rest.len && !next_is(parser, bytes))
        take_byte(parser);
}

/* Reads a variable or $(...), if one is next. */
static bool read_expansion(struct parser *parser, struct shell_word *word, struct buf *text)
{
    if (take(parser, "$(")) {
        parser_read_group(parser, ")", true);
        buf_puts(text, "$()");
    } else if (take(parser, "${")) {
        /* ${C:\a} is the content of that file. */
        parser->script->unreadable = true;
    } else if (parser->rest.len > 1 && parser->rest.ptr[0] == '$' &&
               (is_word(parser->rest.ptr[1]) || parser->rest.ptr[1] & 0x80 ||
                strchr("$^?", parser->rest.ptr[1]))) {
        buf_putc(text, take_byte(parser));
    } else {
        return false;
    }
    word->expands = true;
    return true;
}

/* Reads what follows a backtick. A letter may stand for another character, as in `n. */
static void read_escape(struct parser *parser, struct shell_word *word, struct buf *text)
{
    word->expands |= next_is(parser, "0abefnrtuv");
    buf_putc(text, take_byte(parser));
}

/* Reads a string after its opening quote, or a here-string after its @ and quote. */
static void read_string(struct parser *parser, struct shell_word *word, struct buf *text,
                        char quote, bool is_here_string)
{
    for (bool at_line_start = false; parser->rest.len;) {
        size_t len = powershell_quote_len(parser->rest, quote);
        struct str after = str_from(parser->rest, len);

        if (len && is_here_string && at_line_start && str_starts(after, "@")) {
            parser->rest = str_from(after, 1);
            return;
        }
        if (len && !is_here_string) {
            parser->rest = after;
            if (!powershell_quote_len(after, quote))
                return;
        }
        at_line_start = next_is(parser, "\r\n");
        if (quote == '"' && !is_here_string && take(parser, "`"))
            read_escape(parser, word, text);
        else if (quote != '"' || !read_expansion(parser, word, text))
            buf_putc(text, take_byte(parser));
    }
    parser->script->unreadable = true;
}

/* Reads a string, a here-string or an escaped character, if one is next. */
static bool read_powershell_quoted(struct parser *parser, struct shell_word *word, struct buf *text)
{
    struct str start = parser->rest;
    bool is_here_string = !text->len && !word->quoted && take(parser, "@");

    if (take_quote(parser, '\'')) {
        read_string(parser, word, text, '\'', is_here_string);
    } else if (take_quote(parser, '"')) {
        read_string(parser, word, text, '"', is_here_string);
    } else if (!is_here_string && take(parser, "`")) {
        read_escape(parser, word, text);
    } else {
        parser->rest = start;
        return false;
    }
    word->quoted = true;
    return true;
}

/* Whether the next byte of a bare word may assign, cast, or start a comment that we would miss. */
static bool is_unreadable(const struct parser *parser, const struct buf *text)
{
    if (next_is(parser, "#"))
        return !text->len || !is_word(parser->rest.ptr[-1]) || text->ptr[0] == '$' ||
               parser->in_expression;
    return parser->in_expression &&
           (next_is(parser, "[") || starts_with_any(parser->rest, STRINGS("++", "--")));
}

static void read_powershell_word(struct parser *parser, struct shell_word *word, struct buf *text)
{
    while (parser->rest.len && !next_is(parser, " \t\r\n,;&|)}<>") &&
           !(parser->in_expression && next_is(parser, "="))) {
        if (read_powershell_quoted(parser, word, text))
            continue;
        if (next_is(parser, "({")) {
            bool is_block = take_byte(parser) == '{';

            /* Right after other text, this calls a method. */
            parser->script->unreadable |= word->quoted || (text->len && !same(text->ptr, "@"));
            parser_read_group(parser, is_block ? "}" : ")", !is_block);
            buf_puts(text, is_block ? "{}" : "$()");
            word->expands = true;
            word->splits |= !is_block;
        } else if (read_expansion(parser, word, text)) {
            word->splits = true;
        } else {
            parser->script->unreadable |= is_unreadable(parser, text);
            if (!text->len && next_is(parser, "@"))
                word->expands = word->splits = true;
            buf_putc(text, take_byte(parser));
        }
    }
    /* PowerShell reads no further than this. */
    parser->script->unreadable |= same(text->ptr, "--%");
}

static void read_cmd_word(struct parser *parser, struct shell_word *word, struct buf *text)
{
    for (bool in_quotes = false; parser->rest.len && !next_is(parser, "\r\n");) {
        /* A switch may follow a command without a blank, as in del/q. */
        bool is_switch = next_is(parser, "/") && !parser->command.words.len && text->len &&
                         !strpbrk(text->ptr, "./\\:");

        if (!in_quotes && (is_switch || next_is(parser, " \t,;&|()<>")))
            return;
        if (take(parser, "\"")) {
            in_quotes = !in_quotes;
            word->quoted = true;
            continue;
        }
        /* cmd expands a variable before it parses, so the value may hold commands. */
        if (next_is(parser, "%"))
            parser->script->unreadable = word->expands = true;
        if (!in_quotes)
            take(parser, "^");
        buf_putc(text, take_byte(parser));
    }
}

static struct shell_word read_word(struct parser *parser)
{
    struct shell_word word = { .backslashes = true };
    struct buf text = buf_new(parser->arena);

    if (parser->shell == SHELL_CMD)
        read_cmd_word(parser, &word, &text);
    else
        read_powershell_word(parser, &word, &text);
    if (str_is_nocase(buf_str(&text), parser->shell == SHELL_CMD ? "nul" : "$null") && !word.quoted)
        return (struct shell_word){ .text = "/dev/null" };
    word.text = text.ptr;

    /* A cmdlet expands wildcards itself, even quoted ones. */
    if (strpbrk(text.ptr, "*?[") || text.ptr[0] == '~')
        word.pattern = str_replace(parser->arena, buf_str(&text), "\\", "/").ptr;
    return word;
}

/* Takes one of `keywords`, if it is next as a whole word. */
static bool take_keyword(struct parser *parser, struct strings keywords)
{
    size_t len = 0;

    while (len < parser->rest.len && !strchr(" \t\r\n({", parser->rest.ptr[len]))
        len++;
    if (!strings_have_nocase(keywords, str_slice(parser->rest, 0, len)))
        return false;
    parser->rest = str_from(parser->rest, len);
    return true;
}

static void add_word(struct parser *parser)
{
    struct shell_word word = read_word(parser);

    PUSH(parser->arena, parser->command.words, word);
}

/* Reads the first token of a command of PowerShell's. */
static void start_powershell_command(struct parser *parser)
{
    if (take_keyword(parser, STRINGS("if", "elseif", "else", "foreach", "while", "do", "try",
                                     "catch", "finally", "return"))) {
        parser->after_keyword = true;
    } else if (parser->after_keyword && next_is(parser, "({")) {
        bool is_block = take_byte(parser) == '{';

        parser_read_group(parser, is_block ? "}" : ")", !is_block || parser->in_substitution);
    } else if (take(parser, "&")) {
        while (take(parser, " "))
            continue;
        add_word(parser);
    } else if (next_is(parser, "$@([{!-0123456789") || powershell_quote_len(parser->rest, '\'') ||
               powershell_quote_len(parser->rest, '"')) {
        /* This may also start the name of a program, such as 7z. */
        parser->script->unreadable |= next_is(parser, "0123456789-");
        parser->in_expression = true;
        PUSH(parser->arena, parser->command.words,
             (struct shell_word){ .text = EXPRESSION_COMMAND });
    } else {
        add_word(parser);
    }
}

static void read_powershell_token(struct parser *parser)
{
    if (take(parser, "`\n") || take(parser, "`\r\n"))
        return;
    if (take(parser, "<#")) {
        while (!take(parser, "#>") && take_byte(parser))
            continue;
    } else if (take(parser, "#")) {
        skip_to(parser, "\r\n");
    } else if (take(parser, ";")) {
        parser_end_command(parser, SHELL_THEN);
    } else if (take(parser, ")") || take(parser, "}") ||
               (parser->in_expression &&
                (take(parser, "=") || take_keyword(parser, STRINGS("in"))))) {
        /* An assignment, as to $env:PATH, may change what runs. A command may follow it. */
        parser->script->unreadable = true;
        parser_end_command(parser, SHELL_THEN);
    } else if (str_starts(parser->rest, "*>")) {
        take_byte(parser);
    } else if (!parser->command.words.len && !next_is(parser, "|<>") &&
               !str_starts(parser->rest, "&&")) {
        start_powershell_command(parser);
    } else if (!parser_read_redirect(parser) && !parser_read_separator(parser)) {
        add_word(parser);
    }
}

/* Whether the command so far is a whole condition, such as `if not exist a`. */
static bool is_cmd_condition(struct shell_words words)
{
    return words.len > 1 && str_is_nocase(str(words.at[0].text), "if") &&
           (strstr(LAST(words).text, "==") ||
            strings_have_nocase(STRINGS("exist", "defined", "errorlevel"),
                                str(words.at[words.len - 2].text)));
}

static void read_cmd_token(struct parser *parser)
{
    struct shell_words *words = &parser->command.words;
    bool in_loop = words->len && str_is_nocase(str(words->at[0].text), "for");

    if (take(parser, ";") ||
        (!words->len && (take(parser, "@") || take_keyword(parser, STRINGS("call", "do", "else")))))
        return;
    if (take(parser, "(") || take(parser, ")")) {
        parser->script->unreadable |= in_loop;
        parser_end_command(parser, SHELL_THEN);
    } else if (!str_starts(parser->rest, "&&") && take(parser, "&")) {
        parser_end_command(parser, SHELL_THEN);
    } else if (!parser_read_redirect(parser) && !parser_read_separator(parser)) {
        add_word(parser);
        if (is_cmd_condition(*words))
            words->len = 0;
    }
}

static void read_token(struct parser *parser)
{
    if (take(parser, " ") || take(parser, "\t") || take(parser, ","))
        return;
    if (take(parser, "\r") || take(parser, "\n"))
        parser_end_command(parser, SHELL_THEN);
    else if (parser->shell == SHELL_CMD)
        read_cmd_token(parser);
    else
        read_powershell_token(parser);
}

const struct shell_syntax windows_syntax = { .read_token = read_token, .read_word = read_word };
