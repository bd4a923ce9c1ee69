#include "parse/literal.h"

#include "base/json.h"

/* Each add_ function returns how much of `text` it took, or NOT_FOUND. */

static size_t add_raw_text(struct buf *json, struct str text, const char *quote)
{
    struct str inside = str_from(text, strlen(quote));

    inside.len = str_find(inside, str(quote));
    if (inside.len == NOT_FOUND)
        return NOT_FOUND;
    json_write(json, json_string(json->arena, str_dup(json->arena, inside)));
    return inside.len + 2 * strlen(quote);
}

static size_t add_escaped_text(struct buf *json, struct str text)
{
    buf_putc(json, '"');
    for (size_t at = 1; at < text.len; at++) {
        if (text.ptr[at] == text.ptr[0]) {
            buf_putc(json, '"');
            return at + 1;
        }

        bool escaped = text.ptr[at] == '\\' && at + 1 < text.len;

        at += escaped;
        if (text.ptr[at] == '"' || (escaped && text.ptr[at] != '\''))
            buf_putc(json, '\\');
        buf_putc(json, text.ptr[at]);
    }
    return NOT_FOUND;
}

static size_t add_word(struct buf *json, struct str text)
{
    size_t len = 0;

    while (len < text.len && is_word(text.ptr[len]))
        len++;

    struct str word = str_slice(text, 0, len), rest = str_from(text, str_skip_space(text, len));

    if (str_starts(rest, ":") || str_starts(rest, "="))
        buf_printf(json, "\"%.*s\"", STR_ARG(word));
    else
        buf_add(json, str_is(word, "True")    ? str("true")
                      : str_is(word, "False") ? str("false")
                      : str_is(word, "None")  ? str("null")
                                              : word);
    return len;
}

size_t literal_to_json(struct buf *json, struct str text, const char *quote)
{
    size_t depth = 0;

    for (size_t at = 0, len; at < text.len; at += len) {
        struct str rest = str_from(text, at);
        char c = rest.ptr[0];

        if (quote && str_starts(rest, quote)) {
            len = add_raw_text(json, rest, quote);
        } else if (c == '"' || c == '\'') {
            len = add_escaped_text(json, rest);
        } else if (is_word(c)) {
            len = add_word(json, rest);
        } else {
            len = 1;
            buf_putc(json, (char)(c == '(' ? '{' : c == ')' ? '}' : c == '=' ? ':' : c));
            if (strchr("({[", c))
                depth++;
            else if (strchr(")}]", c) && !--depth)
                return at + 1;
        }
        if (len == NOT_FOUND)
            break;
    }
    return NOT_FOUND;
}
