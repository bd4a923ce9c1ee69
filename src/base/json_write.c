#include "base/json.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define LONGEST_ESCAPE 6

/* The top bit of the first byte that is below `limit` is set, and none before it. */
static uint64_t first_below(uint64_t word, uint64_t limit)
{
    return (word - EACH_BYTE(limit)) & ~word & EACH_BYTE(0x80);
}

/* How many of eight bytes come before the first that needs an escape. 0xc0 starts a NUL. */
static size_t plain_count(uint64_t word)
{
    uint64_t marks = first_below(word, ' ') | first_below(word ^ EACH_BYTE('"'), 1) |
                     first_below(word ^ EACH_BYTE('\\'), 1) |
                     first_below(word ^ EACH_BYTE(0xc0), 1);

    return marks ? (size_t)__builtin_ctzll(marks) / 8 : 8;
}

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

void json_write_escaped(struct buf *out, struct str text)
{
    enum { STRETCH = 4096 };

    for (size_t at = 0; at < text.len;) {
        size_t end = MIN(text.len, at + STRETCH);
        char *to = buf_reserve(out, (end - at) * LONGEST_ESCAPE);

        while (at + sizeof(uint64_t) <= end) {
            size_t plain = plain_count(load_word(text.ptr + at));

            memcpy(to, text.ptr + at, sizeof(uint64_t));
            to += plain;
            at += plain;
            if (plain < sizeof(uint64_t))
                to = write_byte(to, text, &at);
        }
        while (at < end)
            to = write_byte(to, text, &at);
        buf_resize(out, to - out->ptr);
    }
}

void json_write_string(struct buf *out, struct str text)
{
    buf_putc(out, '"');
    json_write_escaped(out, text);
    buf_putc(out, '"');
}

static void write_number(struct buf *out, double number)
{
    char digits[32] = "null";

    for (int precision = 15; isfinite(number) && precision <= 17; precision++) {
        snprintf(digits, sizeof(digits), "%.*g", precision, number);
        if (strtod(digits, NULL) == number)
            break;
    }
    buf_puts(out, digits);
}

void json_write(struct buf *out, const cJSON *value)
{
    bool object = cJSON_IsObject(value);

    if (object || cJSON_IsArray(value)) {
        buf_putc(out, object ? '{' : '[');
        JSON_EACH(item, value) {
            if (object) {
                json_write_string(out, str(item->string));
                buf_putc(out, ':');
            }
            json_write(out, item);
            if (item->next)
                buf_putc(out, ',');
        }
        buf_putc(out, object ? '}' : ']');
    } else if (cJSON_IsString(value)) {
        json_write_string(out, str(value->valuestring));
    } else if (cJSON_IsRaw(value)) {
        buf_puts(out, value->valuestring);
    } else if (cJSON_IsNumber(value)) {
        write_number(out, value->valuedouble);
    } else {
        buf_puts(out, cJSON_IsTrue(value) ? "true" : cJSON_IsFalse(value) ? "false" : "null");
    }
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

void json_write_indented(struct buf *out, const cJSON *value, int depth)
{
    bool is_object = cJSON_IsObject(value);

    if (!json_first(value)) {
        json_write(out, value);
        return;
    }
    buf_putc(out, is_object ? '{' : '[');
    JSON_EACH(member, value) {
        buf_printf(out, "\n%*s", 2 * (depth + 1), "");
        if (is_object) {
            json_write_string(out, str(member->string));
            buf_puts(out, ": ");
        }
        json_write_indented(out, member, depth + 1);
        buf_puts(out, member->next ? "," : "");
    }
    buf_printf(out, "\n%*s%c", 2 * depth, "", is_object ? '}' : ']');
}
