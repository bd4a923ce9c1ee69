#include "base/json.h"

#include "base/limits.h"
#include "base/utf8.h"

/* Global, because cJSON's allocator takes no context. Safe: one thread, and no nested parses. */
static struct arena *parse_arena;

static void *allocate(size_t size)
{
    return arena_alloc(parse_arena, size);
}

static void leave_to_arena(void *memory)
{
    (void)memory;
}

/* The code unit of the \uXXXX at `at`, or -1. */
static long escaped_unit(struct str text, size_t at)
{
    long unit = 0;

    if (text.len - at < 6 || text.ptr[at] != '\\' || text.ptr[at + 1] != 'u')
        return -1;
    for (size_t i = at + 2; i < at + 6; i++) {
        int letter = text.ptr[i] | 0x20;

        if (!is_digit(text.ptr[i]) && (letter < 'a' || letter > 'f'))
            return -1;
        unit = unit * 16 + (is_digit(text.ptr[i]) ? text.ptr[i] - '0' : letter - 'a' + 10);
    }
    return unit;
}

/* Measures the escape at `at` and returns what to put in its place, or NULL if cJSON copes. */
static const char *repair_escape(struct str text, size_t at, bool forgiving, size_t *len)
{
    char kind = text.ptr[at + 1];
    long unit = escaped_unit(text, at);

    if (unit < 0) {
        bool unknown = kind == 'u' || (forgiving && !strchr("\"\\/bfnrt", kind));

        *len = unknown ? 1 : 2;
        return unknown ? "\\\\" : NULL;
    }
    *len = 6;
    if ((unit & 0xfc00) == 0xd800 && (escaped_unit(text, at + 6) & 0xfc00) == 0xdc00) {
        *len = 12;
        return NULL;
    }
    return !unit ? UTF8_NUL : (unit & 0xf800) == 0xd800 ? UTF8_REPLACEMENT : NULL;
}

/* A copy of `text` that holds nothing that cJSON would mangle. */
static struct str repair(struct arena *scratch, struct str text, bool forgiving)
{
    struct buf repaired = buf_new(scratch);

    text = utf8_repaired(scratch, text);
    for (size_t at, len; (at = str_find(text, str("\\"))) < text.len - 1;) {
        const char *substitute = repair_escape(text, at, forgiving, &len);

        buf_add(&repaired, str_slice(text, 0, substitute ? at : at + len));
        buf_puts(&repaired, substitute);
        text = str_from(text, at + len);
    }
    buf_add(&repaired, text);
    return buf_str(&repaired);
}

static cJSON *parse(struct arena *arena, struct str text, bool forgiving)
{
    struct arena scratch = { 0 };
    const char *end = NULL;

    if (!text.len)
        return NULL;
    text = repair(&scratch, text, forgiving);
    parse_arena = arena;
    cJSON_InitHooks(&(cJSON_Hooks){ allocate, leave_to_arena });

    cJSON *value = cJSON_ParseWithLengthOpts(text.ptr, text.len, &end, false);

    if (value && !str_is_blank(str_from(text, end - text.ptr)))
        value = NULL;
    arena_release(&scratch);
    return value;
}

cJSON *json_parse(struct arena *arena, struct str text)
{
    return parse(arena, text, false);
}

cJSON *json_parse_forgiving(struct arena *arena, struct str text)
{
    return parse(arena, text, true);
}

bool json_is_object(struct str text)
{
    struct arena scratch = { 0 };
    bool object = cJSON_IsObject(json_parse(&scratch, text));

    arena_release(&scratch);
    return object;
}

bool json_is_strict_object(struct str text)
{
    bool quoted = false;

    for (size_t at = 0; at < text.len; at++) {
        if (quoted && (unsigned char)text.ptr[at] < ' ')
            return false;
        if (str_starts(str_from(text, at), "\\u") && escaped_unit(text, at) < 0)
            return false;
        quoted ^= text.ptr[at] == '"';
        at += text.ptr[at] == '\\';
    }
    return json_is_object(text);
}

size_t json_extent(struct str text, size_t *depth)
{
    size_t level = 0;
    bool quoted = false;

    for (size_t at = 0; at < text.len; at++) {
        char c = text.ptr[at];

        if (c == '"') {
            quoted = !quoted;
        } else if (quoted) {
            at += c == '\\';
        } else if (c == '{' || c == '[') {
            level++;
            if (depth)
                *depth = MAX(*depth, level);
        } else if ((c == '}' || c == ']') && level && !--level) {
            return at + 1;
        }
    }
    return NOT_FOUND;
}

bool json_is_too_deep(struct str text)
{
    size_t depth = 0;

    _Static_assert(CJSON_NESTING_LIMIT == MAX_JSON_DEPTH, "cJSON enforces the depth limit");
    json_extent(text, &depth);
    return depth > MAX_JSON_DEPTH;
}

cJSON *json_copy(struct arena *arena, const cJSON *value)
{
    return value ? json_parse(arena, str(json_print(arena, value))) : NULL;
}
