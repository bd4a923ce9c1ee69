/* The JSON files: the schema for editors, and the bundled model list for the extension. */
#include <stdlib.h>

#include "emit.h"
#include "spec/model_options.h"

cJSON *node_to_json(struct arena *arena, const struct node *node)
{
    if (node->kind == NODE_NULL || node->kind == NODE_SCALAR)
        return node->kind == NODE_SCALAR ? json_string(arena, node->text) : json_null(arena);

    cJSON *json = node->kind == NODE_MAP ? json_object(arena) : json_array(arena);

    EACH(item, node->items)
        json_add(arena, json, item->key, node_to_json(arena, item));
    return json;
}

static cJSON *literal(struct arena *arena, const char *json)
{
    return json_parse(arena, str(json));
}

static cJSON *either(struct arena *arena, const cJSON *one, const cJSON *other)
{
    cJSON *schema = json_object(arena), *choices = json_add_array(arena, schema, "anyOf");

    json_add(arena, choices, NULL, one);
    json_add(arena, choices, NULL, other);
    return schema;
}

static cJSON *shape_schema(struct arena *arena, const struct shape *shape);

static cJSON *value_schema(struct arena *arena, const struct key *key)
{
    cJSON *schema = json_object(arena), *choices;

    switch (key->kind) {
    case KIND_OBJECT:
        return shape_schema(arena, key->shape);
    case KIND_CHOICE:
        choices = json_add_array(arena, schema, "enum");
        for (struct str rest = str(key->choices), word; str_split(&rest, ' ', &word);)
            json_add_string(arena, choices, NULL, str_dup(arena, word));
        return schema;
    case KIND_NAME:
        return literal(arena, "{\"type\":\"string\",\"pattern\":\"^[A-Za-z_][A-Za-z0-9_]*$\"}");
    case KIND_BOOL:
        return literal(arena, "{\"enum\":[true,false,\"yes\",\"no\",\"on\",\"off\"]}");
    case KIND_NUMBER:
        schema = json_typed(arena, "number");
        json_add_number(arena, schema, "minimum", key->least);
        json_add_number(arena, schema, "maximum", key->most ? key->most : LARGEST_NUMBER);
        return schema;
    case KIND_ANY:
        return schema;
    default:
        return literal(arena, "{\"type\":[\"string\",\"number\",\"boolean\"]}");
    }
}

static cJSON *key_schema(struct arena *arena, const struct key *key)
{
    cJSON *schema = value_schema(arena, key);

    if (key->plurality != ONE) {
        cJSON *container = json_typed(arena, key->plurality == MANY ? "array" : "object");

        json_add(arena, container, key->plurality == MANY ? "items" : "additionalProperties",
                 schema);
        schema = key->plurality == MANY && !key->shape
                     ? either(arena, container, value_schema(arena, key))
                     : container;
    }
    json_add_string(arena, schema, "description", key->doc);
    return schema;
}

static cJSON *shape_schema(struct arena *arena, const struct shape *shape)
{
    cJSON *schema = json_typed(arena, "object"), *bare = NULL;
    cJSON *required = json_add_array(arena, schema, "required");
    cJSON *properties = json_add_object(arena, schema, "properties");

    json_add(arena, schema, "additionalProperties", json_bool(arena, false));
    EACH_KEY(key, shape) {
        json_add(arena, properties, key->name, key_schema(arena, key));
        if (key->required)
            json_add_string(arena, required, NULL, key->name);
        if (same(key->name, shape->shorthand))
            bare = value_schema(arena, key);
    }
    return bare ? either(arena, schema, bare) : schema;
}

void emit_schema(struct buf *out, const struct spec *spec)
{
    struct arena *arena = out->arena;
    cJSON *root = json_object(arena);

    (void)spec;
    json_add_string(arena, root, "$schema", "http://json-schema.org/draft-07/schema#");
    json_add_string(arena, root, "$comment", "Generated from codegen/shapes.c.");
    JSON_EACH(member, shape_schema(arena, &tool_shape))
        json_add(arena, root, member->string, member);

    cJSON *definitions = json_add_object(arena, root, "definitions");

    for (size_t i = 0; i < PART_COUNT; i++)
        json_add(arena, definitions, part_files[i].name, shape_schema(arena, part_files[i].shape));
    json_write_indented(out, root);
}

static double number(const struct node *map, const char *key)
{
    return strtod(str(node_text(map, key)).ptr, NULL);
}

static void add_family_facts(struct arena *arena, cJSON *model, const struct node *models)
{
    EACH_NODE(family, models, "families") {
        EACH_NODE(part, family, "ids") {
            if (!model_id_has(json_get_string(model, "id"), part->text))
                continue;
            if (node_has(family, "cache_seconds")) {
                cJSON *lifetimes = json_add_object(arena, model, "promptCache");

                EACH_NODE(tier, family, "cache_seconds")
                    json_add_number(arena, lifetimes, tier->key, strtod(tier->text, NULL));
            }
            return;
        }
    }
}

static void add_model(struct arena *arena, cJSON *model, const struct node *entry,
                      struct output_rule rule)
{
    const struct node *price = node_get(entry, "price");
    const cJSON *efforts = node_to_json(arena, node_get(entry, "efforts"));
    double ceiling = number(entry, "max_tokens");

    json_add_string(arena, model, "id", node_text(entry, "id"));
    json_add_string(arena, model, "name", node_text(entry, "name"));
    json_add(arena, model, "reasoning", json_bool(arena, node_flag(entry, "reasoning")));
    json_add(arena, model, "input",
             literal(arena, node_flag(entry, "images") ? "[\"text\",\"image\"]" : "[\"text\"]"));
    json_add_number(arena, model, "contextWindow", number(entry, "context"));
    json_add_number(arena, model, "maxTokens", (double)default_output_limit(rule, (size_t)ceiling));
    json_add_number(arena, model, "maxOutput", ceiling);
    if (json_first(efforts))
        json_add(arena, json_add(arena, model, "specLevels", thinking_level_map(arena, efforts)),
                 "off", literal(arena, json_has_string(efforts, "none") ? "\"none\"" : "null"));

    cJSON *cost = json_add_object(arena, model, "cost");

    json_add_number(arena, cost, "input", number(price, "input"));
    json_add_number(arena, cost, "output", number(price, "output"));
    json_add_number(arena, cost, "cacheRead", number(price, "cache_read"));
    json_add_number(arena, cost, "cacheWrite", number(price, "cache_write"));
}

/* The format of the model cache, described in docs/formats.md. */
void emit_models(struct buf *out, const struct spec *spec)
{
    struct arena *arena = out->arena;
    const struct node *part = spec->parts[PART_MODELS], *limit = node_get(part, "output_limit");
    struct output_rule rule = { number(limit, "least"), number(limit, "percent"),
                                number(limit, "most") };
    cJSON *root = json_object(arena);

    json_add_number(arena, root, "version", 1);
    json_add_string(arena, root, "defaultModel", node_text(part, "default_model"));
    json_add_number(arena, root, "mostOutput", rule.most);

    cJSON *models = json_add_array(arena, root, "models");

    EACH_NODE(entry, part, "fallback") {
        cJSON *model = json_add_object(arena, models, NULL);

        add_model(arena, model, entry, rule);
        add_family_facts(arena, model, part);
    }
    json_write_indented(out, root);
}
