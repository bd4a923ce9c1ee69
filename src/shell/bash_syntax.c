/* The words and tokens of bash. */
#include "shell/parser.h"

static void read_backticks(struct parser *parser)
{
    struct buf text = buf_new(parser->arena);

    for (char c; (c = take_byte(parser)) && c != '`'; buf_putc(&text, c))
        if (c == '\\' && next_is(parser, "`$\\"))
            c = take_byte(parser);

    struct parser inner = parser_nested(parser, buf_str(&text));

    /* What \" means here depends on the quotes around the backticks. */
    parser->script->unreadable |= str_has(inner.rest, "\\\"");
    parser_read_list(&inner, NULL);
}

/* Skips the inside of ${...} or $((...)), but for the substitutions in it. */
static void skip_brackets(struct parser *parser, char open, char close, size_t depth)
{
    for (char c; depth && parser->rest.len;) {
        if (!str_starts(parser->rest, "$((") && take(parser, "$("))
            parser_read_group(parser, ")", true);
        else if ((c = take_byte(parser)) == '`')
            read_backticks(parser);
        else
            depth = depth + (c == open) - (c == close);
    }
    parser->script->unreadable |= depth > 0;
}

/* Whether ${...} only gives a value. Arithmetic, subscripts, = and @ can assign or run code. */
static bool is_plain_parameter(struct str inside)
{
    for (size_t i = 0; i < inside.len; i++)
        if (!is_word(inside.ptr[i]) && !strchr("#%/*?.,^+- }", inside.ptr[i]) &&
            !str_starts(str_from(inside, i), ":-"))
            return false;
    return !str_starts(inside, " ");
}

/* Reads an expansion that starts with $ or a backtick, if one is next. */
static bool read_expansion(struct parser *parser, struct shell_word *word, struct buf *text)
{
    struct str start = parser->rest;
    struct str shown = str("$()");

    if (take(parser, "$((")) {
        skip_brackets(parser, '(', ')', 2);
        parser->script->unreadable = true;
    } else if (take(parser, "$(")) {
        parser_read_group(parser, ")", true);
    } else if (take(parser, "`")) {
        read_backticks(parser);
    } else if (take(parser, "${")) {
        skip_brackets(parser, '{', '}', 1);
        parser->script->unreadable |=
            !is_plain_parameter(str_slice(start, 2, start.len - parser->rest.len));
    } else if (take(parser, "$[") || take(parser, "$\\\n")) {
        parser->script->unreadable = true;
    } else if (start.len > 1 && start.ptr[0] == '$' &&
               (is_word(start.ptr[1]) || strchr("@*#?-$!", start.ptr[1]))) {
        shown = str_slice(start, 0, 2);
        parser->rest = str_from(start, 2);
        word->splits |= str_is(shown, "$@");
    } else {
        return false;
    }
    word->expands = true;
    buf_add(text, shown);
    return true;
}

/* Reads what stands in double quotes, or with an `end` of 0 the text of a here-document. */
static void read_quoted(struct parser *parser, struct shell_word *word, struct buf *text, char end)
{
    while (end || parser->rest.len) {
        if (take(parser, "\\\n") || read_expansion(parser, word, text))
            continue;

        char c = take_byte(parser);

        if (!c || c == end)
            return;
        if (c == '\\' && next_is(parser, end ? "$`\\\"" : "$`\\"))
            c = take_byte(parser);
        buf_putc(text, c);
    }
}

/* Reads what stands in $'...'. A character given by number counts as an expansion. */
static void read_escaped(struct parser *parser, struct shell_word *word, struct buf *text)
{
    static const char letters[] = "ntr\\'\"", bytes[] = "\n\t\r\\'\"";

    for (char c; (c = take_byte(parser)) && c != '\''; buf_putc(text, c)) {
        if (c == '\\' && next_is(parser, letters))
            c = bytes[strchr(letters, take_byte(parser)) - letters];
        else if (c == '\\')
            word->expands = true;
    }
}

/* Reads quoted text or an expansion, if one is next. */
static bool read_word_part(struct parser *parser, struct shell_word *word, struct buf *text)
{
    if (take(parser, "'")) {
        for (char c; (c = take_byte(parser)) && c != '\'';)
            buf_putc(text, c);
    } else if (take(parser, "$'")) {
        read_escaped(parser, word, text);
    } else if (take(parser, "\"") || take(parser, "$\"")) {
        read_quoted(parser, word, text, '"');
    } else if (take(parser, "\\")) {
        buf_putc(text, take_byte(parser));
    } else if (read_expansion(parser, word, text)) {
        word->splits = true;
        return true;
    } else {
        return false;
    }
    word->quoted = true;
    return true;
}

static struct shell_word read_word(struct parser *parser)
{
    struct shell_word word = { 0 };
    struct buf text = buf_new(parser->arena), pattern = buf_new(parser->arena);
    bool is_pattern = next_is(parser, "~"), in_braces = false, in_brackets = false, lists = false;

    if (take(parser, "<(") || take(parser, ">(")) {
        parser_read_group(parser, ")", true);
        buf_puts(&text, "/dev/stdin"); /* a pipe, and no file */
    }
    while (parser->rest.len && !next_is(parser, " \t\n;&|()<>")) {
        size_t start = text.len;

        if (take(parser, "\\\n"))
            continue;
        if (read_word_part(parser, &word, &text)) {
            for (; start < text.len; buf_putc(&pattern, text.ptr[start++]))
                if (strchr("*?[]\\~!^", text.ptr[start]))
                    buf_putc(&pattern, '\\');
            continue;
        }
        in_brackets |= next_is(parser, "[");
        is_pattern |= next_is(parser, in_brackets ? "*?]" : "*?");
        in_braces |= next_is(parser, "{");
        lists |= in_braces && (next_is(parser, ",") || str_starts(parser->rest, ".."));
        word.expands |= lists && next_is(parser, "}");
        buf_putc(&text, take_byte(parser));
        buf_putc(&pattern, text.ptr[start]);
    }
    word.text = text.ptr;
    word.pattern = is_pattern ? pattern.ptr : NULL;
    return word;
}

/* Without its delimiter a here-document ends with the text, as in bash. */
static void read_heredoc(struct parser *parser, struct shell_redirect *heredoc)
{
    struct shell_word *word = &heredoc->word;
    struct buf body = buf_new(parser->arena), text = buf_new(parser->arena);

    parser->script->unreadable |= word->expands;
    for (struct str line; str_split(&parser->rest, '\n', &line);) {
        while (heredoc->strips_tabs && str_starts(line, "\t"))
            line = str_from(line, 1);
        if (str_is(line, word->text))
            break;
        /* A continued line may join with the next to form the delimiter. */
        parser->script->unreadable |= !word->quoted && str_ends(line, "\\");
        buf_printf(&body, "%.*s\n", STR_ARG(line));
    }

    struct parser inner = parser_nested(parser, buf_str(&body));

    if (!word->quoted)
        read_quoted(&inner, word, &text, 0);
    word->text = word->quoted ? body.ptr : text.ptr;
}

static bool is_bare(struct shell_word word, const char *text)
{
    return !word.quoted && same(word.text, text);
}

static void add_word(struct parser *parser, struct shell_word word)
{
    static const char *const keywords[] = { "if", "then", "elif", "else", "fi", "while", "until",
                                            "do", "done", "esac", "!",    "{",  "}" };
    struct shell_words *words = &parser->command.words;

    if (parser->in_case_pattern) {
        parser->in_case_pattern = !is_bare(word, "esac");
        return;
    }
    if (words->len == 2 && is_bare(words->at[0], "function")) {
        parser->script->unreadable = true;
        words->len = 0;
    }
    if (words->len == 2 && is_bare(words->at[0], "for") && is_bare(word, "do"))
        parser_end_command(parser, SHELL_THEN);
    for (size_t i = 0; !words->len && i < COUNT(keywords); i++)
        if (is_bare(word, keywords[i]))
            return;
    PUSH(parser->arena, *words, word);
    if (words->len == 3 && is_bare(words->at[0], "case") && is_bare(word, "in")) {
        parser_end_command(parser, SHELL_THEN);
        parser->in_case_pattern = true;
    }
}

static void read_token(struct parser *parser)
{
    if (take(parser, " ") || take(parser, "\t") || take(parser, "\\\n"))
        return;
    if (take(parser, "\n")) {
        parser_end_command(parser, SHELL_THEN);
        EACH(heredoc, parser->heredocs)
            read_heredoc(parser, *heredoc);
        parser->heredocs.len = 0;
    } else if (take(parser, "#")) {
        while (parser->rest.len && !next_is(parser, "\n"))
            take_byte(parser);
    } else if (parser->in_case_pattern && next_is(parser, "|(")) {
        take_byte(parser);
    } else if (take(parser, "((")) {
        skip_brackets(parser, '(', ')', 2);
        parser->script->unreadable = true;
    } else if (take(parser, "(")) {
        /* After a word, this is a function, an array or an extended glob. */
        parser->script->unreadable |= parser->command.words.len > 0;
        parser_end_command(parser, SHELL_THEN);
        parser_read_group(parser, ")", parser->in_substitution);
    } else if (take(parser, ")")) {
        parser->script->unreadable |= !parser->in_case_pattern;
        parser->in_case_pattern = false;
    } else if (!parser_read_redirect(parser) && !parser_read_separator(parser)) {
        add_word(parser, read_word(parser));
    }
}

const struct shell_syntax bash_syntax = { .read_token = read_token, .read_word = read_word };
