#include "parse/unwrap.h"

#define CDATA_CLOSE "]]>"

static struct str without_cdata(struct str value)
{
    struct str whole = str_trim(value);

    if (!str_starts(whole, CDATA_OPEN) || !str_ends(whole, CDATA_CLOSE) ||
        whole.len < strlen(CDATA_OPEN CDATA_CLOSE))
        return value;
    return str_slice(whole, strlen(CDATA_OPEN), whole.len - strlen(CDATA_CLOSE));
}

static struct str without_fence(struct str value)
{
    struct str rest = str_trim(value), first;

    if (!str_starts(rest, "```") || !str_ends(rest, "\n```") || !str_split(&rest, '\n', &first))
        return value;
    rest.len -= strlen("```");
    return rest;
}

static struct str without_first_newline(struct str value)
{
    return str_from(value, str_starts(value, "\r\n") ? 2 : str_starts(value, "\n"));
}

struct str unwrap_value(const struct param *param, struct str value)
{
    /* In a whole file, CDATA on a line of its own is the file's first line. */
    if (!TRAITS(param).whole_file || str_starts(value, CDATA_OPEN))
        value = without_cdata(value);
    if (TRAITS(param).fenced)
        value = without_fence(value);
    if (TRAITS(param).trim == TRIM_SPACE)
        return str_trim(value);
    value = without_first_newline(value);
    if (TRAITS(param).trim == TRIM_BOTH_NEWLINES)
        value.len -= str_ends(value, "\r\n") ? 2 : str_ends(value, "\n");
    return value;
}

bool ends_in_stray_tag(struct arena *arena, struct str value)
{
    size_t start;

    value = str_trim_end(value);
    for (start = value.len; start && value.ptr[start - 1] != '<';)
        start--;

    struct str tag = str_from(value, start);

    return start && tag.len > 2 && str_starts(tag, "/") && str_ends(tag, ">") &&
           !str_has(value, format(arena, "<%.*s", STR_ARG(str_slice(tag, 1, tag.len - 1))));
}

size_t entity_at(struct str text, char *plain)
{
    static const struct {
        const char *entity;
        char plain;
    } entities[] = {
        { "&amp;", '&' },   { "&lt;", '<' },   { "&gt;", '>' },    { "&quot;", '"' },
        { "&apos;", '\'' }, { "&#39;", '\'' }, { "&#x27;", '\'' }, { "&#34;", '"' },
    };

    for (size_t i = 0; text.len && text.ptr[0] == '&' && i < COUNT(entities); i++) {
        if (str_starts(text, entities[i].entity)) {
            *plain = entities[i].plain;
            return strlen(entities[i].entity);
        }
    }
    return 0;
}

const char *decode_entities(struct arena *arena, struct str text)
{
    struct buf decoded = buf_new(arena);

    while (text.len) {
        char plain = text.ptr[0];
        size_t len = entity_at(text, &plain);

        buf_putc(&decoded, plain);
        text = str_from(text, MAX(len, 1));
    }
    return decoded.ptr;
}
