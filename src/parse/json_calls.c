#include "parse/json_calls.h"

#include "base/limits.h"
#include "generated/messages.h"

#define LONGEST_JSON_KEY 32

/* Advances `offset` past `c` and the white space after it. */
static enum answer pass(const struct lexer *lexer, size_t *offset, char c)
{
    if (lexer->text.ptr[*offset] != c)
        return NO;
    ++*offset;
    return lexer_skip_space(lexer, offset);
}

enum answer json_call_ahead(const struct lexer *lexer, size_t offset)
{
    enum answer answer = lexer->text.ptr[offset] == '[' ? pass(lexer, &offset, '[') : YES;

    answer = answer == YES ? pass(lexer, &offset, '{') : answer;
    if (answer != YES || lexer->text.ptr[offset] != '"')
        return answer == YES ? NO : answer;

    struct str key = str_from(buf_str(&lexer->text), offset + 1);
    const char *quote = memchr(key.ptr, '"', MIN(key.len, LONGEST_JSON_KEY));

    if (!quote)
        return key.len < LONGEST_JSON_KEY && !lexer->ended ? NOT_YET : NO;
    key.len = quote - key.ptr;
    return strings_have(spec_syntaxes.json_name_keys, key) ||
                   strings_have(spec_syntaxes.json_argument_keys, key) ||
                   strings_have(spec_syntaxes.json_other_keys, key)
               ? YES
               : NO;
}

/* The start of a further object after `end`, or NOT_FOUND. */
static size_t next_object(struct str text, size_t end)
{
    size_t next = str_skip_space(text, end);

    next = str_skip_space(text, next + str_starts(str_from(text, next), ","));
    return str_starts(str_from(text, next), "{") ? next : NOT_FOUND;
}

size_t json_run_extent(struct str text)
{
    size_t end = NOT_FOUND;

    for (size_t at = 0; at != NOT_FOUND; at = next_object(text, end)) {
        size_t len = json_extent(str_from(text, at), NULL);

        if (len == NOT_FOUND)
            return len;
        end = at + len;
    }
    return end;
}

bool json_overruns(struct str rest)
{
    struct str line = str_slice(rest, 0, MIN(rest.len, str_find(rest, str("\n")))), before;

    if (str_has(line, "\"") || str_has(line, "\\n"))
        return true;
    while (str_split(&rest, '"', &before))
        if (str_starts(str_from(rest, str_skip_space(rest, 0)), "}"))
            return true;
    return false;
}

static bool add_call(struct arena *arena, const struct toolset *toolset, const cJSON *object,
                     struct call call, struct calls *calls)
{
    bool named = call_from_json(&call, arena, toolset, object);

    if (!named && !call.args)
        call_doubt(&call, DOUBT_MALFORMED, msg_not_a_named_object(arena));
    if (calls->len <= MAX_CALLS_PER_REPLY)
        PUSH(arena, *calls, call);
    return named && call.tool;
}

bool json_calls_read(struct arena *arena, const struct toolset *toolset, struct str json,
                     struct call blank, struct calls *calls)
{
    bool whole = json_run_extent(json) == str_trim_end(json).len, known = true;

    for (size_t at = 0, len; at != NOT_FOUND; at = next_object(json, at + len)) {
        struct str text = str_from(json, at);
        struct call broken = blank;

        len = text.len = whole ? json_extent(text, NULL) : text.len;

        const cJSON *value = json_parse_forgiving(arena, text);

        if (!value) {
            known &= call_from_broken_json(&broken, arena, toolset, text);
            PUSH(arena, *calls, broken);
            break;
        }
        if (!cJSON_IsArray(value) || !value->child)
            known &= add_call(arena, toolset, value, blank, calls);
        JSON_EACH(object, cJSON_IsArray(value) ? value : NULL)
            known &= add_call(arena, toolset, object, blank, calls);
    }
    return known;
}

bool read_json_calls(const struct lexer *lexer, size_t offset, struct calls *calls, size_t *end)
{
    struct str text = str_from(buf_str(&lexer->text), offset);
    size_t len = MIN(text.len, json_extent(text, NULL));
    struct str rest = str_from(text, len);

    /* Ignore JSON that starts on a later line: it is another call, or a made-up result. */
    rest.len = MIN(rest.len, str_find(rest, str("\n{")));
    if (next_object(text, len) != NOT_FOUND || !json_overruns(rest))
        text.len = len;
    *end = offset + text.len;
    return json_calls_read(lexer->arena, lexer->toolset, text,
                           (struct call){ .name = "", .syntax = "json" }, calls);
}
