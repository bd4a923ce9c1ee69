#include "base/json.h"

#include <stdio.h>

cJSON *json_get(const cJSON *object, const char *key)
{
    JSON_EACH(member, object)
        if (same(member->string, key))
            return member;
    return NULL;
}

cJSON *json_first(const cJSON *container)
{
    return container ? container->child : NULL;
}

const char *json_get_string(const cJSON *object, const char *key)
{
    return cJSON_GetStringValue(json_get(object, key));
}

double json_get_number(const cJSON *object, const char *key, double otherwise)
{
    const cJSON *member = json_get(object, key);

    return cJSON_IsNumber(member) ? member->valuedouble : otherwise;
}

size_t json_get_count(const cJSON *object, const char *key)
{
    double number = json_get_number(object, key, 0);

    return number > 0 && number <= UINT32_MAX ? (size_t)number : 0;
}

bool json_get_bool(const cJSON *object, const char *key)
{
    return cJSON_IsTrue(json_get(object, key));
}

bool json_has_string(const cJSON *array, const char *text)
{
    JSON_EACH(item, array)
        if (same(cJSON_GetStringValue(item), text))
            return true;
    return false;
}

uint64_t json_hash(const cJSON *value)
{
    uint64_t hash = 0;
    char digits[32];

    if (cJSON_IsString(value))
        return str_hash(str(value->valuestring), 1);
    if (cJSON_IsNumber(value)) {
        snprintf(digits, sizeof(digits), "%.17g", value->valuedouble + 0.0); /* -0 is 0 */
        return str_hash(str(digits), 2);
    }
    JSON_EACH(item, value)
        if (cJSON_IsObject(value))
            hash += str_hash(str(item->string), json_hash(item));
        else
            hash = str_hash(str(""), hash + json_hash(item));
    return hash + cJSON_IsTrue(value);
}

static cJSON *node(struct arena *arena, cJSON content)
{
    cJSON *copy = NEW(arena, cJSON);

    *copy = content;
    return copy;
}

cJSON *json_object(struct arena *arena)
{
    return node(arena, (cJSON){ .type = cJSON_Object });
}

cJSON *json_array(struct arena *arena)
{
    return node(arena, (cJSON){ .type = cJSON_Array });
}

cJSON *json_string(struct arena *arena, const char *text)
{
    return text ? node(arena, (cJSON){ .type = cJSON_String, .valuestring = (char *)text }) : NULL;
}

cJSON *json_number(struct arena *arena, double number)
{
    return node(arena, (cJSON){ .type = cJSON_Number, .valuedouble = number });
}

cJSON *json_bool(struct arena *arena, bool truth)
{
    return node(arena, (cJSON){ .type = truth ? cJSON_True : cJSON_False });
}

cJSON *json_null(struct arena *arena)
{
    return node(arena, (cJSON){ .type = cJSON_NULL });
}

cJSON *json_raw(struct arena *arena, const char *json)
{
    return node(arena, (cJSON){ .type = cJSON_Raw, .valuestring = (char *)json });
}

cJSON *json_add(struct arena *arena, cJSON *container, const char *key, const cJSON *value)
{
    if (!value)
        return NULL;

    cJSON *copy = node(arena, *value);

    copy->next = copy->prev = NULL;
    copy->string = (char *)key;
    cJSON_AddItemToArray(container, copy);
    return copy;
}

void json_add_string(struct arena *arena, cJSON *container, const char *key, const char *text)
{
    if (text)
        json_add(arena, container, key,
                 &(cJSON){ .type = cJSON_String, .valuestring = (char *)text });
}

void json_add_number(struct arena *arena, cJSON *container, const char *key, double number)
{
    json_add(arena, container, key, &(cJSON){ .type = cJSON_Number, .valuedouble = number });
}

void json_add_flag(struct arena *arena, cJSON *container, const char *key, bool flag)
{
    if (flag)
        json_add(arena, container, key, &(cJSON){ .type = cJSON_True });
}

cJSON *json_add_object(struct arena *arena, cJSON *container, const char *key)
{
    return json_add(arena, container, key, &(cJSON){ .type = cJSON_Object });
}

cJSON *json_add_array(struct arena *arena, cJSON *container, const char *key)
{
    return json_add(arena, container, key, &(cJSON){ .type = cJSON_Array });
}

cJSON *json_member(struct arena *arena, const char *key, const cJSON *value)
{
    return json_with(arena, NULL, key, value);
}

cJSON *json_typed(struct arena *arena, const char *type)
{
    return json_member(arena, "type", json_string(arena, type));
}

cJSON *json_with(struct arena *arena, const cJSON *object, const char *key, const cJSON *value)
{
    cJSON *copy = json_object(arena);

    JSON_EACH(member, cJSON_IsObject(object) ? object : NULL)
        if (!same(member->string, key))
            json_add(arena, copy, member->string, member);
    json_add(arena, copy, key, value);
    return copy;
}

void json_add_count(struct arena *arena, cJSON *container, const char *key, size_t count)
{
    if (count)
        json_add_number(arena, container, key, (double)count);
}
