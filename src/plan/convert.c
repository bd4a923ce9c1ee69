#include "plan/convert.h"

#include "generated/messages.h"
#include "parse/unwrap.h"

static cJSON *list_of(struct arena *arena, const cJSON *item)
{
    cJSON *list = json_array(arena);

    json_add(arena, list, NULL, item);
    return list;
}

/* Reads a list that is not valid JSON: its complete quoted strings, else its elements and lines. */
static cJSON *salvage_list(struct arena *arena, struct str text)
{
    cJSON *list = json_array(arena);
    struct str item, between;

    if (str_starts(text, "[") && str_has(text, "\"")) {
        while (str_split(&text, '"', &between) && str_has(text, "\"") &&
               str_split(&text, '"', &item))
            json_add_string(arena, list, NULL, str_dup(arena, item));
        return list;
    }
    while (str_starts(text, "<") && str_split(&text, '>', &between)) { /* <option>text</option> */
        item = str_slice(text, 0, MIN(text.len, str_find(text, str("</"))));
        text = str_from(text, item.len);
        str_split(&text, '>', &between);
        text = str_trim(text);
        if (!str_is_blank(item))
            json_add_string(arena, list, NULL, str_dup(arena, str_trim(item)));
    }
    while (str_split(&text, '\n', &item)) {
        item = str_trim(item);
        if (item.len)
            json_add_string(arena, list, NULL,
                            str_dup(arena, str_from(item, str_starts(item, "- ") ? 2 : 0)));
    }
    return list;
}

/* Tells ["a"] from the shell's [ -f a ], and {"a": 1} from its { a; }. */
static bool looks_like_json(struct str text)
{
    size_t next = str_skip_space(text, 1);

    return next < text.len && strchr("[{", text.ptr[0]) && strchr("\"{]", text.ptr[next]);
}

static const cJSON *convert_structure(struct arena *arena, enum type type, const cJSON *value,
                                      const char **expected)
{
    struct str text = str_trim(str(cJSON_GetStringValue(value)));

    if (cJSON_IsString(value) && (type != TYPE_BATCH || looks_like_json(text))) {
        const cJSON *parsed = json_parse_forgiving(arena, text);

        if (type == TYPE_LIST)
            return cJSON_IsArray(parsed) ? parsed : salvage_list(arena, text);
        value = parsed;
    }
    if (!value || (type == TYPE_WORDS && !cJSON_IsArray(value))) {
        *expected = type == TYPE_JSON ? msg_expect_json(arena) : msg_expect_array(arena);
        return NULL;
    }
    return type == TYPE_JSON || cJSON_IsArray(value) ? value : list_of(arena, value);
}

static const cJSON *convert_choice(struct arena *arena, const struct param *param, struct str text,
                                   const char **expected)
{
    struct buf choices = buf_new(arena);

    EACH(choice, param->choices) {
        if (str_is_nocase(text, *choice))
            return json_string(arena, *choice);
        buf_add_item(&choices, ", ", *choice);
    }
    *expected = msg_expect_choice(arena, .choices = choices.ptr);
    return NULL;
}

static double in_seconds(const struct param *param, long long number)
{
    enum { DAY = 24 * 60 * 60 };
    bool milliseconds = param->milliseconds_from && (double)number >= param->milliseconds_from &&
                        (number % 1000 == 0 || number > DAY);

    return (double)number / (milliseconds ? 1000 : 1);
}

/* "[-] item" becomes Markdown's "- [ ] item". */
static const char *as_checklist(struct arena *arena, struct str text)
{
    struct buf list = buf_new(arena);

    for (struct str line; str_split(&text, '\n', &line);) {
        buf_separate(&list, "\n");
        if (line.len > 2 && line.ptr[0] == '[' && line.ptr[2] == ']') {
            buf_puts(&list, (line.ptr[1] | 0x20) == 'x' ? "- [x]" : "- [ ]");
            line = str_from(line, 3);
        }
        buf_add(&list, line);
    }
    return list.ptr;
}

const cJSON *convert_value(struct arena *arena, const struct param *param, const cJSON *value,
                           const char **expected)
{
    struct str text = str(cJSON_GetStringValue(value));
    bool may_be_empty =
        TRAITS(param).whole_file || (param->type == TYPE_SNIPPET && !param->required);
    long long number;
    bool truth;

    if (cJSON_IsNull(value) || (cJSON_IsString(value) && !may_be_empty && str_is_blank(text)))
        return NULL;
    if (TRAITS(param).structure)
        return convert_structure(arena, param->type, value, expected);
    if (cJSON_IsArray(value) || cJSON_IsObject(value)) {
        *expected = msg_expect_single(arena);
        return NULL;
    }
    text = str(json_as_text(arena, value));

    switch (param->type) {
    case TYPE_BOOL:
        if (parse_bool(str_trim(text), &truth))
            return json_bool(arena, truth);
        *expected = msg_expect_bool(arena);
        return NULL;
    case TYPE_INT:
        if (str_to_int(str_trim(text), &number)) /* an advisory 0, as in a timeout, means none */
            return param->advisory && number <= 0 ? NULL
                                                  : json_number(arena, in_seconds(param, number));
        *expected = msg_expect_int(arena);
        return NULL;
    case TYPE_ENUM:
        return convert_choice(arena, param, str_trim(text), expected);
    case TYPE_CHECKLIST:
        return json_string(arena, as_checklist(arena, text));
    case TYPE_PATH:
        if (!str_has_controls(text))
            return json_string(arena, text.ptr);
        *expected = msg_expect_path(arena);
        return NULL;
    default:
        return json_string(arena, text.ptr);
    }
}

const char *decode_command(struct arena *arena, const char *command)
{
    bool raw = false, escaped_syntax = false;
    char quote = '\0', plain;

    for (struct str rest = str(command); rest.len;) {
        char c = rest.ptr[0];
        size_t len = entity_at(rest, &plain);

        /* Only an entity outside the shell's quotes shows escaping: grep '&amp;' may mean one. */
        escaped_syntax |= len && !quote;
        raw |= !len && strchr("<>&", c);
        if (c == '\\' && quote != '\'' && rest.len > 1 && !strchr("<>&", rest.ptr[1]))
            len = 2;
        else if ((c == '\'' || c == '"') && (!quote || quote == c))
            quote = (char)(quote ? '\0' : c);
        rest = str_from(rest, MAX(len, 1));
    }
    if (!escaped_syntax || str_has(str(command), "<<")) /* a here-document holds text */
        return command;
    return raw ? NULL : decode_entities(arena, str(command));
}
