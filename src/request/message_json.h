/* Writes chat messages straight to JSON: a tree takes more memory than a short message's text. */
#pragma once

#include "base/json_writer.h"

struct message_json {
    struct json_writer *writer; /* inside the list of messages */
    bool in_parts;              /* a message is open, and so is the latest part of its content */
    bool hashing;
    uint64_t hash; /* of the values so far, if `hashing`; cache marks do not count */
};

/* A message that is made of members. A NULL value adds nothing. */
void message_begin(struct message_json *json, const char *role);
void message_add_text(struct message_json *json, const char *key, struct str value);
void message_add_tree(struct message_json *json, const char *key, const cJSON *value);
void message_end(struct message_json *json);

/* A message that is made of parts; the first opens it. Empty text adds nothing. */
void message_add_text_part(struct message_json *json, const char *role, struct str text);
void message_add_image_part(struct message_json *json, const char *role, const char *mime_type,
                            struct str base64);

/* Does nothing if there was no part. `cache_mark`, unless NULL, goes on the last. */
void message_end_parts(struct message_json *json, const cJSON *cache_mark);
