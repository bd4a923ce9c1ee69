#include "parse/attempts.h"

#include "base/limits.h"

static bool is_listed(struct str name)
{
    return strings_have(spec_syntaxes.other_agents_tools, name);
}

enum answer element_ahead(const struct lexer *lexer, size_t offset, struct str *name)
{
    const char *text = lexer->text.ptr;
    const struct token *known = lexer_token_at(lexer, offset);
    size_t next = offset + 1;

    if (text[offset] != '<' ||
        (known && !strings_have(spec_syntaxes.name_tags, token_name(lexer, known))))
        return NO;
    while (next < offset + LONGEST_NAME &&
           (is_word(text[next]) || text[next] == ':' || text[next] == '.'))
        next++;
    if (next == lexer->text.len)
        return lexer->ended ? NO : NOT_YET;
    *name = str_slice(buf_str(&lexer->text), offset + 1, next);
    if (is_listed(*name) && strchr(" /", text[next])) /* <delete_file path="a"/> */
        return YES;

    /*
     * An unlisted element needs a name like create_file to count as a call, since other XML seldom
     * has one. It never counts in another extension's request, which may ask for any XML.
     */
    if (text[next++] != '>' ||
        (!is_listed(*name) && (!str_has(*name, "_") || lexer->toolset->external)))
        return NO;

    if (known) /* <tool_name> */
        return YES;

    size_t start = next;
    enum answer more = lexer_skip_space(lexer, &next);

    if (more != YES)
        return more == NO && is_listed(*name) ? YES : more;
    return strchr("<{", text[next]) ||
                   (is_listed(*name) && memchr(text + start, '\n', next - start))
               ? YES
               : NO;
}

/* The offset after the element's closing tag, or NOT_FOUND if it has none. */
static size_t element_end(const struct lexer *lexer, size_t offset, struct str name)
{
    struct str text = str_from(buf_str(&lexer->text), offset);
    size_t tag_end = str_find(text, str(">"));

    if (tag_end != NOT_FOUND && text.ptr[tag_end - 1] == '/')
        return offset + tag_end + 1;

    struct str closer = str(format(lexer->arena, "</%.*s>", STR_ARG(name)));
    size_t at = str_find(text, closer);

    return at == NOT_FOUND ? at : offset + at + closer.len;
}

/* <tool_name>nope</tool_name><path>a</path>: the parameters stand after the name, not inside it. */
static size_t end_of_siblings(const struct lexer *lexer, size_t end)
{
    struct str text = buf_str(&lexer->text);

    for (size_t count = 0, at, tag_end, start; count < MAX_CALLS_PER_REPLY; count++) {
        at = str_skip_space(text, end);
        if (at == text.len || call_ahead(lexer, at, &start) == YES ||
            lexer_bare_tag(lexer, at, &tag_end) != YES)
            break;
        at = element_end(lexer, at, str_slice(text, at + 1, tag_end - 1));
        if (at == NOT_FOUND)
            break;
        end = at;
    }
    return end;
}

bool element_is_call(const struct lexer *lexer, size_t offset, struct str *tool, size_t *end)
{
    struct str text = buf_str(&lexer->text), name = str("");
    size_t first_end = NOT_FOUND, next = offset, start;

    *end = offset + 1;

    /* A run of such elements counts as calls or not according to what follows the last one. */
    for (size_t count = 0;
         count < MAX_CALLS_PER_REPLY && next < text.len && element_ahead(lexer, next, &name) == YES;
         count++) {
        size_t this_end = element_end(lexer, next, name);

        if (is_listed(name)) {
            first_end = MIN(first_end, this_end);
            *end = first_end != NOT_FOUND ? first_end : next_call_start(lexer, offset + 1);
            return true;
        }
        if (this_end == NOT_FOUND)
            return false;
        if (strings_have(spec_syntaxes.name_tags, name)) {
            struct str inside = str_from(text, next + name.len + 2);

            if (!count)
                *tool = str_trim(str_slice(inside, 0, str_find(inside, str("<"))));
            this_end = end_of_siblings(lexer, this_end);
        }
        first_end = MIN(first_end, this_end);
        *end = this_end;
        next = str_skip_space(text, this_end);
    }
    if (next < text.len && call_ahead(lexer, next, &start) != YES)
        return false;
    *end = first_end;
    return true;
}

size_t bare_marker_end(const struct lexer *lexer, const struct token *marker)
{
    struct str text = str_slice(buf_str(&lexer->text), marker->start, marker->end);

    if (marker->name_at + marker->name_len != text.len)
        return marker->end;
    return marker->start + str_trim_end(str_slice(text, 0, marker->name_at)).len;
}

size_t marked_text_end(const struct lexer *lexer, const struct token *marker)
{
    size_t limit = next_call_start(lexer, marker->end);

    for (const struct token *token = marker;
         ++token <= &LAST(lexer->tokens) && token->start < limit;)
        if ((token->role == ROLE_CALL_CLOSE || token->role == ROLE_FILLER) &&
            token->syntaxes & marker->syntaxes)
            return token->end;
    return limit;
}

/* Whether the text at `offset` starts like the inside of a call: with a name, a tag or JSON. */
static bool starts_like_call(const struct lexer *lexer, size_t offset)
{
    struct str text = buf_str(&lexer->text);
    size_t start = str_skip_space(text, offset), end = start;
    const struct token *token = lexer_token_at(lexer, start);

    if (token) /* Another marker, such as <think>, is judged in its turn. */
        return token->role == ROLE_OPEN;
    while (is_word(text.ptr[end]) || (strchr(".:-", text.ptr[end]) && is_word(text.ptr[end + 1])))
        end++;

    struct str word = str_slice(text, start, end);

    return toolset_find(lexer->toolset, word) || str_has(word, "_") ||
           strchr("<[(\n", text.ptr[end]) || text.ptr[str_skip_space(text, end)] == '{';
}

bool is_lone_opener(const struct lexer *lexer, const struct token *marker)
{
    size_t start = bare_marker_end(lexer, marker), call = next_call_start(lexer, marker->end);

    if (call == lexer->text.len || (marker->name_len && start == marker->end) ||
        starts_like_call(lexer, start) ||
        str_has(str_slice(buf_str(&lexer->text), start, call), "\n{\""))
        return false;

    /* A closing tag or an argument is what remains of a broken call. */
    for (const struct token *token = marker + 1; token->start < call; token++)
        if (token->role == ROLE_CLOSE || token->role == ROLE_CALL_CLOSE ||
            token->role == ROLE_PARAM_OPEN || token->role == ROLE_PARAM_CLOSE ||
            (token->role == ROLE_FILLER && token->syntaxes & marker->syntaxes))
            return false;
    return true;
}
