/*
 * JSON trees on top of cJSON. Trees live in an arena and are never passed to
 * cJSON_Delete(). NUL survives (see utf8.h), lone surrogates and invalid UTF-8
 * become U+FFFD, keys match by case, and numbers print without loss.
 *
 * Readers accept NULL and values of the wrong type, so lookups can be chained.
 */
#pragma once

#include <cJSON.h>

#include "base/buf.h"

/* NULL unless `text` is exactly one value, nested no deeper than MAX_JSON_DEPTH. */
cJSON *json_parse(struct arena *arena, struct str text);

/* Like json_parse(), but also takes escapes that JSON lacks, such as a regex's \d, as written. */
cJSON *json_parse_forgiving(struct arena *arena, struct str text);

/* Like json_is_object(), but false for a raw line break or a bad \u in a string, as JSON demands.
 */
bool json_is_strict_object(struct str text);

/* Whether json_parse() would give an object. */
bool json_is_object(struct str text);

/*
 * The length of the object or array that `text` starts with, or NOT_FOUND if
 * it does not end. `depth`, if given, receives the deepest nesting seen.
 */
size_t json_extent(struct str text, size_t *depth);

/* Whether json_parse() refuses `text` for its depth. */
bool json_is_too_deep(struct str text);

/* A copy that shares nothing with `value`. */
cJSON *json_copy(struct arena *arena, const cJSON *value);

/* As one line. NULL is written as null. */
void json_write(struct buf *out, const cJSON *value);
/* As a file: with a line for each member, and a final line break. */
void json_write_indented(struct buf *out, const cJSON *value);
const char *json_print(struct arena *arena, const cJSON *value);

/* Independent of the order of keys, which JavaScript may change. */
uint64_t json_hash(const cJSON *value);

cJSON *json_get(const cJSON *object, const char *key);
cJSON *json_first(const cJSON *container);
/* NULL unless the member is a string. */
const char *json_get_string(const cJSON *object, const char *key);
double json_get_number(const cJSON *object, const char *key, double otherwise);
/* A member that counts something: never negative, and 0 when absent or absurd. */
size_t json_get_count(const cJSON *object, const char *key);
bool json_get_bool(const cJSON *object, const char *key);
/* A string as it is, anything else as JSON. */
const char *json_as_text(struct arena *arena, const cJSON *value);
bool json_has_string(const cJSON *array, const char *text);

#define JSON_EACH(item, container)                                                                 \
    for (cJSON * (item) = json_first(container); item; (item) = (item)->next)

/* Builders borrow strings and keys, which must outlive the tree. */
cJSON *json_object(struct arena *arena);
cJSON *json_array(struct arena *arena);
cJSON *json_string(struct arena *arena, const char *text);
cJSON *json_number(struct arena *arena, double number);
cJSON *json_bool(struct arena *arena, bool truth);
cJSON *json_null(struct arena *arena);
/* Text that is already JSON, written as it is. */
cJSON *json_raw(struct arena *arena, const char *json);

/*
 * Adds a shallow copy of `value`, so it may belong to another tree, and
 * returns the copy: go on building there. `key` is NULL for an array. A NULL
 * value or string adds nothing.
 */
cJSON *json_add(struct arena *arena, cJSON *container, const char *key, const cJSON *value);
void json_add_string(struct arena *arena, cJSON *container, const char *key, const char *text);
void json_add_number(struct arena *arena, cJSON *container, const char *key, double number);
/* Adds nothing for 0. */
void json_add_count(struct arena *arena, cJSON *container, const char *key, size_t count);
/* Adds `true`, or nothing for false. */
void json_add_flag(struct arena *arena, cJSON *container, const char *key, bool flag);
cJSON *json_add_object(struct arena *arena, cJSON *container, const char *key);
cJSON *json_add_array(struct arena *arena, cJSON *container, const char *key);

/* A shallow copy of `object`, which may be NULL, in which `key` has `value`; NULL removes it. */
cJSON *json_with(struct arena *arena, const cJSON *object, const char *key, const cJSON *value);

/* An object with one member, or none if `value` is NULL. */
cJSON *json_member(struct arena *arena, const char *key, const cJSON *value);

/* An object whose first member is "type". */
cJSON *json_typed(struct arena *arena, const char *type);
