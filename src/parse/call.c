#include "parse/call.h"

#include "spec/wording.h"

#define MOST_ENCODINGS 4

bool call_has_attribute(const struct call *call, const cJSON *value)
{
    size_t index = 0;

    JSON_EACH(arg, call->args)
        if (index++ < call->attribute_count && arg == value)
            return true;
    return false;
}

const char *call_leniency_names(struct arena *arena, const struct call *call)
{
#define LENIENCY_NAME(constant, name) #name,
    static const char *const names[] = { CALL_LENIENCIES(LENIENCY_NAME) };
    struct buf list = buf_new(arena);

    for (size_t i = 0; i < COUNT(names); i++)
        if (call->leniencies & (1U << i))
            buf_add_item(&list, ", ", names[i]);
    return list.ptr;
}

void call_doubt(struct call *call, enum doubt doubt, const char *culprit)
{
    if (doubt > call->doubt) {
        call->doubt = doubt;
        call->culprit = culprit;
    }
}

void call_name(struct call *call, struct arena *arena, const struct toolset *toolset,
               struct str name)
{
    call->name = str_dup(arena, str_trim(name));
    call->tool = toolset_find_loosely(toolset, str_trim(name));
    if (call->tool && !toolset_find(toolset, str_trim(name)))
        call->leniencies |= CALL_LENIENT_NAMESPACE;
}

static void doubt_json(struct call *call, struct arena *arena, struct str json)
{
    if (json_extent(json, NULL) == NOT_FOUND && (str_starts(json, "{") || str_starts(json, "[")))
        call_doubt(call, DOUBT_CUT, NULL);
    else
        call_doubt(call, DOUBT_MALFORMED, word_json_refusal(arena, json));
}

static bool is_encoded_object(const cJSON *value)
{
    struct str text = str_trim(str(cJSON_GetStringValue(value)));

    return str_starts(text, "\"{\\") ||
           (str_starts(text, "{") && str_starts(str_from(text, str_skip_space(text, 1)), "\""));
}

/*
 * The arguments inside one layer of wrapping, or NULL if there is none. Such layers are "{...}",
 * {"arguments": {...}} and {"command": "{\"command\": ...}"}.
 */
static cJSON *inner_args(const struct call *call, struct arena *arena)
{
    cJSON *only = cJSON_IsObject(call->args) ? json_first(call->args) : NULL;

    if (is_encoded_object(call->args))
        return call->args;
    if (!only || only->next || !call->tool)
        return NULL;
    if (!tool_param(call->tool, str(only->string)))
        return strings_have(spec_syntaxes.json_argument_keys, str(only->string)) &&
                       (cJSON_IsObject(only) || is_encoded_object(only))
                   ? only
                   : NULL;
    return call->tool->routes.len && is_encoded_object(only) &&
                   json_get(json_parse_forgiving(arena, str(only->valuestring)), only->string)
               ? only
               : NULL;
}

void call_take_args(struct call *call, struct arena *arena, cJSON *args)
{
    call->args = args;
    for (int layers = 0; layers < MOST_ENCODINGS && (args = inner_args(call, arena)); layers++) {
        call->leniencies |= CALL_LENIENT_ENCODED_TWICE;
        call->args =
            cJSON_IsString(args) ? json_parse_forgiving(arena, str(args->valuestring)) : args;
        if (!call->args)
            doubt_json(call, arena, str_trim(str(args->valuestring)));
    }
}

void call_parse_args(struct call *call, struct arena *arena, struct str json)
{
    json = str_trim(json);

    cJSON *args = json.len ? json_parse_forgiving(arena, json) : json_object(arena);

    if (!args)
        doubt_json(call, arena, json);
    call_take_args(call, arena, args);
}

static cJSON *first_of(const cJSON *object, struct strings keys)
{
    EACH(key, keys)
        if (json_get(object, *key))
            return json_get(object, *key);
    return NULL;
}

bool call_from_json(struct call *call, struct arena *arena, const struct toolset *toolset,
                    const cJSON *object)
{
    const cJSON *name = first_of(object, spec_syntaxes.json_name_keys);
    cJSON *args = first_of(object, spec_syntaxes.json_argument_keys);

    if (cJSON_IsObject(name))
        return call_from_json(call, arena, toolset, name);
    if (!cJSON_IsString(name))
        return false;
    call_name(call, arena, toolset, str(name->valuestring));
    if (cJSON_IsString(args) && str_starts(str_trim(str(args->valuestring)), "{")) {
        call_parse_args(call, arena, str(args->valuestring));
    } else if (args) {
        call_take_args(call, arena, args);
    } else {
        call->leniencies |= CALL_LENIENT_FLAT_JSON;
        call->args = json_object(arena);
        JSON_EACH(member, object)
            if (member != name && call->tool && tool_param(call->tool, str(member->string)))
                json_add(arena, call->args, member->string, member);
        return json_first(call->args);
    }
    return true;
}

bool call_from_broken_json(struct call *call, struct arena *arena, const struct toolset *toolset,
                           struct str text)
{
    struct str rest = str_slice(text, 0, MIN(text.len, 256)), key = str(""), between, word;

    doubt_json(call, arena, text);
    while (str_split(&rest, '"', &between) && str_split(&rest, '"', &word)) {
        if (strings_have(spec_syntaxes.json_name_keys, key) && toolset_find(toolset, word)) {
            call_name(call, arena, toolset, word);
            return true;
        }
        key = word;
    }
    return false;
}
