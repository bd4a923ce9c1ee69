/* Conversion by JSON Schema. It only converts: pi validates the result itself. */
#include "dispatch/convert.h"
#include "spec/forms.h"

/* Bounds the work on a schema that refers to itself. */
#define MAX_SCHEMA_DEPTH 8

struct fitter {
    struct arena *arena;
    const cJSON *root;
};

static const cJSON *follow_reference(const struct fitter *fitter, const cJSON *schema)
{
    struct str path = str(json_get_string(schema, "$ref")), part;

    if (!str_starts(path, "#"))
        return schema;
    schema = fitter->root;
    for (path = str_from(path, 1); str_split(&path, '/', &part);)
        if (part.len)
            schema = json_get(schema, str_dup(fitter->arena, part));
    return schema;
}

/* The part of `schema` that admits values of `type`, or NULL. */
static const cJSON *branch_for(const struct fitter *fitter, const cJSON *schema, const char *type,
                               size_t depth)
{
    static const char *const unions[] = { "anyOf", "oneOf", "allOf" };

    schema = follow_reference(fitter, schema);
    if (same(json_get_string(schema, "type"), type) ||
        json_has_string(json_get(schema, "type"), type))
        return schema;
    if (cJSON_IsString(json_first(json_get(schema, "enum"))) || json_get_string(schema, "const"))
        return same(type, "string") ? schema : NULL;
    for (size_t i = 0; i < COUNT(unions) && depth < MAX_SCHEMA_DEPTH; i++) {
        JSON_EACH(choice, json_get(schema, unions[i])) {
            const cJSON *branch = branch_for(fitter, choice, type, depth + 1);

            if (branch)
                return branch;
        }
    }
    return NULL;
}

static const cJSON *admits(const struct fitter *fitter, const cJSON *schema, const char *type)
{
    return branch_for(fitter, schema, type, 0);
}

static const char *expectation(const struct fitter *fitter, const cJSON *schema)
{
    static const char *const names[][2] = {
        { "string", "text" },        { "integer", "a whole number" },
        { "number", "a number" },    { "boolean", "true or false" },
        { "array", "a JSON array" }, { "object", "a JSON object" },
    };

    for (size_t i = 0; i < COUNT(names); i++)
        if (admits(fitter, schema, names[i][0]))
            return names[i][1];
    return NULL;
}

/* What the text between two tags stands for under `schema`; NULL if nothing fits. */
static const cJSON *read_text(const struct fitter *fitter, const cJSON *schema, const cJSON *value)
{
    struct arena *arena = fitter->arena;
    struct str text = str_trim(str(value->valuestring));
    const cJSON *parsed = json_parse_forgiving(arena, text);
    const char *unused;
    bool truth;

    if ((cJSON_IsArray(parsed) && admits(fitter, schema, "array")) ||
        (cJSON_IsObject(parsed) && admits(fitter, schema, "object")) ||
        (cJSON_IsNull(parsed) && admits(fitter, schema, "null")))
        return parsed;
    if (admits(fitter, schema, "string"))
        return value;
    if (!expectation(fitter, schema)) /* any type will do, but 007 is not the number 7 */
        return parsed && (parsed->child || str_is(text, json_as_text(arena, parsed))) ? parsed
                                                                                      : value;
    if (cJSON_IsNumber(parsed) &&
        (admits(fitter, schema, "number") || admits(fitter, schema, "integer")))
        return parsed;
    if (admits(fitter, schema, "boolean") && parse_bool(text, &truth))
        return json_bool(arena, truth);
    if (admits(fitter, schema, "array") && !str_starts(text, "["))
        return convert_value(
            arena, &(struct param){ .type = cJSON_IsObject(parsed) ? TYPE_BATCH : TYPE_LIST },
            value, &unused);
    return NULL;
}

static cJSON *fit_object(const struct fitter *fitter, const cJSON *schema, const cJSON *object,
                         struct misfit *misfit);

static const cJSON *fit_value(const struct fitter *fitter, const cJSON *schema, const cJSON *value,
                              struct misfit *misfit)
{
    const cJSON *branch;

    if (schema && cJSON_IsString(value))
        value = read_text(fitter, schema, value);
    if (!value) {
        misfit->expected = expectation(fitter, schema);
        return NULL;
    }
    if (cJSON_IsObject(value) && (branch = admits(fitter, schema, "object")) &&
        branch == follow_reference(fitter, schema))
        return fit_object(fitter, branch, value, misfit);
    if (cJSON_IsArray(value) && (branch = admits(fitter, schema, "array"))) {
        cJSON *items = json_array(fitter->arena);

        JSON_EACH(item, value)
            if (!json_add(fitter->arena, items, NULL,
                          fit_value(fitter, json_get(branch, "items"), item, misfit)))
                return NULL;
        return items;
    }
    if (!cJSON_IsNull(value) && same(json_get_string(schema, "type"), "string"))
        return json_string(fitter->arena, json_as_text(fitter->arena, value));
    return value;
}

static cJSON *fit_object(const struct fitter *fitter, const cJSON *schema, const cJSON *object,
                         struct misfit *misfit)
{
    const cJSON *properties = json_get(schema, "properties");
    const cJSON *others = json_get(schema, "additionalProperties");
    bool open = others ? !cJSON_IsFalse(others)
                       : !json_first(properties) || json_get(schema, "patternProperties");
    cJSON *fitted = json_object(fitter->arena);

    JSON_EACH(member, object) {
        const cJSON *property = json_get(properties, member->string);
        bool optional = !json_has_string(json_get(schema, "required"), member->string);
        bool blank = cJSON_IsString(member) && str_is_blank(str(member->valuestring));

        if (!property && !open)
            continue;
        if (property && optional &&
            (cJSON_IsNull(member) ? !admits(fitter, property, "null")
                                  : blank && !admits(fitter, property, "string")))
            continue;
        if (!json_add(fitter->arena, fitted, member->string,
                      fit_value(fitter, property, member, misfit))) {
            misfit->key = misfit->key ? misfit->key : member->string;
            return NULL;
        }
    }
    return fitted;
}

cJSON *fit_to_schema(struct arena *arena, const cJSON *schema, const cJSON *args,
                     struct misfit *misfit)
{
    struct fitter fitter = { arena, schema };

    *misfit = (struct misfit){ 0 };
    return fit_object(&fitter, schema, args, misfit);
}
