#include "shell/script.h"

#include "shell/parser.h"

static void read_list(struct parser *parser, const char *closer);

static struct parser nested(const struct parser *parser, struct str text)
{
    return (struct parser){ .arena = parser->arena,
                            .script = parser->script,
                            .shell = parser->shell,
                            .rest = text,
                            .depth = parser->depth + 1,
                            .inherits = parser->inherits,
                            .in_substitution = true };
}

void parser_read_group(struct parser *parser, const char *closer, bool in_substitution)
{
    struct parser inner = nested(parser, parser->rest);

    inner.in_substitution = in_substitution;
    read_list(&inner, closer);
    parser->rest = inner.rest;
}

static void read_backticks(struct parser *parser)
{
    struct buf text = buf_new(parser->arena);

    for (char c; (c = take_byte(parser)) && c != '`'; buf_putc(&text, c))
        if (c == '\\' && next_is(parser, "`$\\"))
            c = take_byte(parser);

    struct parser inner = nested(parser, buf_str(&text));

    /* What \" means here depends on the quotes around the backticks. */
    parser->script->unreadable |= str_has(inner.rest, "\\\"");
    read_list(&inner, NULL);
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

    struct parser inner = nested(parser, buf_str(&body));

    if (!word->quoted)
        read_quoted(&inner, word, &text, 0);
    word->text = word->quoted ? body.ptr : text.ptr;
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
    } else if (!str_starts(parser->rest, "<(") && take(parser, "<")) {
        found.kind = take(parser, ">") ? SHELL_TO_FILE : SHELL_FROM_FILE;
    } else if (str_starts(parser->rest, ">(") || !(take(parser, "&>") || take(parser, ">"))) {
        parser->rest = start;
        return false;
    } else if (!take(parser, ">")) {
        take(parser, "|");
    }
    while (take(parser, " ") || take(parser, "\t") || take(parser, "\\\n"))
        continue;
    found.word = parser->shell == SHELL_BASH ? read_word(parser) : windows_read_word(parser);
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

bool parser_read_separator(struct parser *parser)
{
    if (take(parser, "\n")) {
        parser_end_command(parser, SHELL_THEN);
        EACH(heredoc, parser->heredocs)
            read_heredoc(parser, *heredoc);
        parser->heredocs.len = 0;
    } else if (take(parser, ";;&") || take(parser, ";;") || take(parser, ";&")) {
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

static void read_bash_token(struct parser *parser)
{
    if (take(parser, " ") || take(parser, "\t") || take(parser, "\\\n"))
        return;
    if (take(parser, "#")) {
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

/* Reads commands up to `closer`, or without one up to the end of the text. */
static void read_list(struct parser *parser, const char *closer)
{
    bool closed = false;

    if (parser->depth > SHELL_MAX_DEPTH) {
        parser->script->unreadable = true;
        parser->rest.len = 0;
    }
    while (parser->rest.len && !closed) {
        if (closer && !parser->in_case_pattern && take(parser, closer))
            closed = true;
        else if (parser->shell == SHELL_BASH)
            read_bash_token(parser);
        else
            windows_read_token(parser);
    }
    parser_end_command(parser, SHELL_THEN);
    parser->script->unreadable |=
        (closer && !closed) || parser->heredocs.len || parser->in_case_pattern;
}

struct shell_script shell_parse(struct arena *arena, enum shell shell, struct str text)
{
    struct shell_script script = { 0 };
    struct parser parser = { .arena = arena, .script = &script, .shell = shell, .rest = text };

    read_list(&parser, NULL);
    return script;
}
