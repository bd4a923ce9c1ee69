#include "base/bug.h"
#include "base/json_writer.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define LONGEST_ESCAPE 6

static inline char *write_byte(char *to, struct str text, size_t *at)
{
    unsigned char c = text.ptr[(*at)++];

    if (c >= ' ' && c != '"' && c != '\\' && c != 0xc0) {
        *to = (char)c;
        return to + 1;
    }

    int letter = c == '\n'               ? 'n'
                 : c == '\t'             ? 't'
                 : c == '\r'             ? 'r'
                 : c == '"' || c == '\\' ? c
                                         : 0;

    if (letter) {
        to[0] = '\\';
        to[1] = (char)letter;
        return to + 2;
    }
    *at += c == 0xc0; /* UTF8_NUL has two bytes */
    return to + snprintf(to, LONGEST_ESCAPE + 1, "\\u%04x", c & 0x1fU);
}

static void write_escaped(struct buf *out, struct str text, size_t ceiling)
{
    enum { CHUNK_SIZE = 4096 };

    for (size_t at = 0; at < text.len && (!ceiling || out->len <= ceiling);) {
        size_t end = MIN(text.len, at + CHUNK_SIZE);
        char *to = buf_reserve(out, (end - at) * LONGEST_ESCAPE);

        while (at < end)
            to = write_byte(to, text, &at);
        buf_resize(out, to - out->ptr);
    }
}

static void break_line(struct json_writer *writer)
{
    if (writer->indent)
        buf_printf(writer->out, "\n%*s", 2 * (int)writer->depth, "");
}

static void begin_value(struct json_writer *writer, const char *key)
{
    BUG_ON(!writer->depth && (key || writer->needs_comma));
    if (writer->needs_comma)
        buf_putc(writer->out, ',');
    if (writer->depth)
        break_line(writer);
    if (key) {
        buf_putc(writer->out, '"');
        write_escaped(writer->out, str(key), writer->ceiling);
        buf_puts(writer->out, writer->indent ? "\": " : "\":");
    }
    writer->needs_comma = true;
}

static void begin_container(struct json_writer *writer, const char *key, char bracket)
{
    begin_value(writer, key);
    buf_putc(writer->out, bracket);
    writer->depth++;
    writer->needs_comma = false;
}

static void end_container(struct json_writer *writer, char bracket)
{
    BUG_ON(!writer->depth);
    writer->depth--;
    if (writer->needs_comma)
        break_line(writer);
    buf_putc(writer->out, bracket);
    writer->needs_comma = true;
}

void jw_begin_object(struct json_writer *writer, const char *key)
{
    begin_container(writer, key, '{');
}

void jw_end_object(struct json_writer *writer)
{
    end_container(writer, '}');
}

void jw_begin_array(struct json_writer *writer, const char *key)
{
    begin_container(writer, key, '[');
}

void jw_end_array(struct json_writer *writer)
{
    end_container(writer, ']');
}

void jw_pieces(struct json_writer *writer, const char *key, const struct str *pieces, size_t count)
{
    begin_value(writer, key);
    buf_putc(writer->out, '"');
    for (size_t i = 0; i < count; i++)
        write_escaped(writer->out, pieces[i], writer->ceiling);
    buf_putc(writer->out, '"');
}

void jw_str(struct json_writer *writer, const char *key, struct str text)
{
    jw_pieces(writer, key, &text, 1);
}

void jw_raw(struct json_writer *writer, const char *key, struct str json)
{
    begin_value(writer, key);
    buf_add(writer->out, json);
}

/* Uses the fewest digits that read back as `number`; a whole number never has an exponent. */
void jw_number(struct json_writer *writer, const char *key, double number)
{
    char digits[32] = "null";
    int precision = fabs(number) < 1e15 ? 15 : 16;

    for (; isfinite(number) && precision <= 17; precision++) {
        snprintf(digits, sizeof(digits), "%.*g", precision, number);
        if (strtod(digits, NULL) == number)
            break;
    }
    jw_raw(writer, key, str(digits));
}

void jw_string(struct json_writer *writer, const char *key, const char *text)
{
    if (text)
        jw_str(writer, key, str(text));
}

void jw_count(struct json_writer *writer, const char *key, size_t count)
{
    if (count)
        jw_number(writer, key, (double)count);
}

void jw_tree(struct json_writer *writer, const char *key, const cJSON *value)
{
    bool object = cJSON_IsObject(value);

    if (object || cJSON_IsArray(value)) {
        begin_container(writer, key, object ? '{' : '[');
        JSON_EACH(item, value)
            jw_tree(writer, object ? str(item->string).ptr : NULL, item);
        end_container(writer, object ? '}' : ']');
    } else if (cJSON_IsString(value)) {
        jw_string(writer, key, value->valuestring);
    } else if (cJSON_IsRaw(value)) {
        jw_raw(writer, key, str(value->valuestring));
    } else if (cJSON_IsNumber(value)) {
        jw_number(writer, key, value->valuedouble);
    } else if (value) {
        jw_raw(writer, key,
               str(cJSON_IsTrue(value)    ? "true"
                   : cJSON_IsFalse(value) ? "false"
                                          : "null"));
    }
}

void json_write(struct buf *out, const cJSON *value)
{
    jw_tree(&(struct json_writer){ .out = out }, NULL,
            value ? value : &(cJSON){ .type = cJSON_NULL });
}

void json_write_indented(struct buf *out, const cJSON *value)
{
    jw_tree(&(struct json_writer){ .out = out, .indent = true }, NULL, value);
    buf_putc(out, '\n');
}

const char *json_print(struct arena *arena, const cJSON *value)
{
    struct buf out = buf_new(arena);

    json_write(&out, value);
    return out.ptr;
}

const char *json_as_text(struct arena *arena, const cJSON *value)
{
    return cJSON_IsString(value) ? value->valuestring : json_print(arena, value);
}
