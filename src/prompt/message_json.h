/*
 * Chat messages as JSON, written as they come: a tree would cost more than the
 * text of a short message. Roles, types and keys must need no escaping.
 *
 * Text is dropped once the output has passed MAX_REQUEST_BYTES, since escapes
 * could make it six times that. The caller then has to refuse the request.
 */
#pragma once

#include "base/json.h"

struct wire {
    struct buf *out;
    bool in_parts; /* a message is open, and so is the latest part of its content */
    bool hashing;
    uint64_t hash; /* of the values so far, if `hashing`; cache marks do not count */
};

struct wire wire_begin(struct buf *out);
void wire_end(struct wire *wire);

/* A message that is made of members. A NULL value adds nothing. */
void wire_open(struct wire *wire, const char *role);
void wire_add_string(struct wire *wire, const char *key, struct str value);
void wire_add_json(struct wire *wire, const char *key, const cJSON *value);
void wire_close(struct wire *wire);

/* A message that is made of parts; the first opens it. Empty text adds nothing. */
void wire_add_text_part(struct wire *wire, const char *role, struct str text);
void wire_add_image_part(struct wire *wire, const char *role, const char *mime_type,
                         struct str base64);

/* Does nothing if there was no part. `cache_mark`, unless NULL, goes on the last. */
void wire_close_parts(struct wire *wire, const cJSON *cache_mark);
