#include "request/message_json.h"

static void add_to_hash(struct message_json *json, struct str text)
{
    if (json->hashing)
        json->hash = str_hash(text, json->hash);
}

void message_begin(struct message_json *json, const char *role)
{
    jw_begin_object(json->writer, NULL);
    jw_string(json->writer, "role", role);
}

void message_add_text(struct message_json *json, const char *key, struct str value)
{
    jw_str(json->writer, key, value);
    add_to_hash(json, value);
}

void message_add_tree(struct message_json *json, const char *key, const cJSON *value)
{
    jw_tree(json->writer, key, value);
    json->hash += value && json->hashing ? json_hash(value) : 0;
}

void message_end(struct message_json *json)
{
    jw_end_object(json->writer);
}

static void begin_part(struct message_json *json, const char *role, const char *type)
{
    if (json->in_parts) {
        jw_end_object(json->writer);
    } else {
        message_begin(json, role);
        jw_begin_array(json->writer, "content");
    }
    jw_begin_object(json->writer, NULL);
    jw_string(json->writer, "type", type);
    json->in_parts = true;
}

void message_add_text_part(struct message_json *json, const char *role, struct str text)
{
    if (text.len) {
        begin_part(json, role, "text");
        message_add_text(json, "text", text);
    }
}

void message_add_image_part(struct message_json *json, const char *role, const char *mime_type,
                            struct str base64)
{
    const struct str url[] = { str("data:"), str(mime_type), str(";base64,"), base64 };

    begin_part(json, role, "image_url");
    jw_begin_object(json->writer, "image_url");
    jw_pieces(json->writer, "url", url, COUNT(url));
    jw_end_object(json->writer);
    add_to_hash(json, base64);
}

void message_end_parts(struct message_json *json, const cJSON *cache_mark)
{
    if (!json->in_parts)
        return;
    jw_tree(json->writer, "cache_control", cache_mark);
    jw_end_object(json->writer);
    jw_end_array(json->writer);
    message_end(json);
    json->in_parts = false;
}
