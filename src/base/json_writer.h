/*
 * The one writer of JSON. It appends to `out` as values come, and places the commas itself.
 *
 * `key` names a member, and is NULL in an array or at the top. Every begin needs its end.
 */
#pragma once

#include "base/json.h"

/* With only `out` set, it writes one line without a limit. */
struct json_writer {
    struct buf *out;
    bool indent;    /* a line for each member, and two spaces for each level */
    size_t ceiling; /* if set, string content is dropped once `out` is longer than this */

    size_t depth;
    bool needs_comma;
};

void jw_begin_object(struct json_writer *writer, const char *key);
void jw_end_object(struct json_writer *writer);
void jw_begin_array(struct json_writer *writer, const char *key);
void jw_end_array(struct json_writer *writer);

/* One string that is `count` pieces end to end. */
void jw_pieces(struct json_writer *writer, const char *key, const struct str *pieces, size_t count);
void jw_str(struct json_writer *writer, const char *key, struct str text);
void jw_number(struct json_writer *writer, const char *key, double number);

/* Text that is one JSON value already. */
void jw_raw(struct json_writer *writer, const char *key, struct str json);

/* These write nothing for NULL, or for 0. */
void jw_string(struct json_writer *writer, const char *key, const char *text);
void jw_count(struct json_writer *writer, const char *key, size_t count);
void jw_tree(struct json_writer *writer, const char *key, const cJSON *value);
