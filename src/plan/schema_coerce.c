#include "plan/schema_coerce.h"

#include "generated/messages.h"
#include "plan/convert.h"

/* Bounds the work on a schema that refers to itself. */
#define MAX_SCHEMA_DEPTH 8

struct coercer {
    struct arena *arena;
    const cJSON *root;
};

static const cJSON *follow_reference(const struct coercer *coercer, const cJSON *schema)
{
    struct str path = str(json_get_string(schema, "$ref")), part;

    if (!str_starts(path, "#"))
        return schema;
    schema = coercer->root;
    for (path = str_from(path, 1); str_split(&path, '/', &part);)
        if (part.len)
            schema = json_get(schema, str_dup(coercer->arena, part));
    return schema;
}

/* The part of `schema` that admits values of `type`, or NULL. */
static const cJSON *branch_for(const struct coercer *coercer, const cJSON *schema, const char *type,
                               size_t depth)
{
    static const char *const unions[] = { "anyOf", "oneOf", "allOf" };

    schema = follow_reference(coercer, schema);
    if (same(json_get_string(schema, "type"), type) ||
        json_has_string(json_get(schema, "type"), type))
        return schema;
    if (cJSON_IsString(json_first(json_get(schema, "enum"))) || json_get_string(schema, "const"))
        return same(type, "string") ? schema : NULL;
    for (size_t i = 0; i < COUNT(unions) && depth < MAX_SCHEMA_DEPTH; i++) {
        JSON_EACH(choice, json_get(schema, unions[i])) {
            const cJSON *branch = branch_for(coercer, choice, type, depth + 1);

            if (branch)
                return branch;
        }
    }
    return NULL;
}

static const cJSON *admits(const struct coercer *coercer, const cJSON *schema, const char *type)
{
    return branch_for(coercer, schema, type, 0);
}

static const char *expectation(const struct coercer *coercer, const cJSON *schema)
{
    static const struct {
        const char *type;
        const char *(*say)(struct arena *arena);
    } names[] = {
        { "string", msg_expect_text },   { "integer", msg_expect_int },
        { "number", msg_expect_number }, { "boolean", msg_expect_bool },
        { "array", msg_expect_array },   { "object", msg_expect_object },
    };

    for (size_t i = 0; i < COUNT(names); i++)
        if (admits(coercer, schema, names[i].type))
            return names[i].say(coercer->arena);
    return NULL;
}

/* Converts the string `value` to a type that `schema` admits. NULL if there is none. */
static const cJSON *read_text(const struct coercer *coercer, const cJSON *schema,
                              const cJSON *value)
{
    struct arena *arena = coercer->arena;
    struct str text = str_trim(str(value->valuestring));
    const cJSON *parsed = json_parse_forgiving(arena, text);
    const char *unused;
    bool truth;

    if ((cJSON_IsArray(parsed) && admits(coercer, schema, "array")) ||
        (cJSON_IsObject(parsed) && admits(coercer, schema, "object")) ||
        (cJSON_IsNull(parsed) && admits(coercer, schema, "null")))
        return parsed;
    if (admits(coercer, schema, "string"))
        return value;
    if (!expectation(coercer, schema)) /* any type will do, but 007 is not the number 7 */
        return parsed && (parsed->child || str_is(text, json_as_text(arena, parsed))) ? parsed
                                                                                      : value;
    if (cJSON_IsNumber(parsed) &&
        (admits(coercer, schema, "number") || admits(coercer, schema, "integer")))
        return parsed;
    if (admits(coercer, schema, "boolean") && parse_bool(text, &truth))
        return json_bool(arena, truth);
    if (admits(coercer, schema, "array") && !str_starts(text, "["))
        return convert_value(
            arena, &(struct param){ .type = cJSON_IsObject(parsed) ? TYPE_BATCH : TYPE_LIST },
            value, &unused);
    return NULL;
}

static cJSON *coerce_object(const struct coercer *coercer, const cJSON *schema, const cJSON *object,
                            struct schema_error *error);

static const cJSON *coerce_value(const struct coercer *coercer, const cJSON *schema,
                                 const cJSON *value, struct schema_error *error)
{
    const cJSON *branch;

    if (schema && cJSON_IsString(value))
        value = read_text(coercer, schema, value);
    if (!value) {
        error->expected = expectation(coercer, schema);
        return NULL;
    }
    if (cJSON_IsObject(value) && (branch = admits(coercer, schema, "object")) &&
        branch == follow_reference(coercer, schema))
        return coerce_object(coercer, branch, value, error);
    if (cJSON_IsArray(value) && (branch = admits(coercer, schema, "array"))) {
        cJSON *items = json_array(coercer->arena);

        JSON_EACH(item, value)
            if (!json_add(coercer->arena, items, NULL,
                          coerce_value(coercer, json_get(branch, "items"), item, error)))
                return NULL;
        return items;
    }
    if (!cJSON_IsNull(value) && same(json_get_string(schema, "type"), "string"))
        return json_string(coercer->arena, json_as_text(coercer->arena, value));
    return value;
}

static cJSON *coerce_object(const struct coercer *coercer, const cJSON *schema, const cJSON *object,
                            struct schema_error *error)
{
    const cJSON *properties = json_get(schema, "properties");
    const cJSON *others = json_get(schema, "additionalProperties");
    bool open = others ? !cJSON_IsFalse(others)
                       : !json_first(properties) || json_get(schema, "patternProperties");
    cJSON *fitted = json_object(coercer->arena);

    JSON_EACH(member, object) {
        const cJSON *property = json_get(properties, member->string);
        bool optional = !json_has_string(json_get(schema, "required"), member->string);
        bool blank = cJSON_IsString(member) && str_is_blank(str(member->valuestring));

        if (!property && !open)
            continue;
        if (property && optional &&
            (cJSON_IsNull(member) ? !admits(coercer, property, "null")
                                  : blank && !admits(coercer, property, "string")))
            continue;
        if (!json_add(coercer->arena, fitted, member->string,
                      coerce_value(coercer, property, member, error))) {
            error->key = error->key ? error->key : member->string;
            return NULL;
        }
    }
    return fitted;
}

cJSON *schema_coerce(struct arena *arena, const cJSON *schema, const cJSON *args,
                     struct schema_error *error)
{
    struct coercer coercer = { arena, schema };

    *error = (struct schema_error){ 0 };
    return coerce_object(&coercer, schema, args, error);
}
