#include "base/json.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

void json_write_escaped(struct buf *out, struct str text)
{
    /* The letter after the backslash; 0 for a byte that goes out as it is. */
    static const char escapes[256] = {
        'u', 'u', 'u', 'u', 'u', 'u', 'u', 'u', 'u',         't',           'n',          'u',
        'u', 'r', 'u', 'u', 'u', 'u', 'u', 'u', 'u',         'u',           'u',          'u',
        'u', 'u', 'u', 'u', 'u', 'u', 'u', 'u', ['"'] = '"', ['\\'] = '\\', [0xc0] = 'u',
    };
    enum { STRETCH = 4096, LONGEST_ESCAPE = 6 };

    for (size_t at = 0; at < text.len;) {
        size_t end = MIN(text.len, at + STRETCH);
        char *to = buf_reserve(out, (end - at) * LONGEST_ESCAPE);

        for (; at < end; at++) {
            unsigned char c = text.ptr[at];

            if (!escapes[c]) {
                *to++ = (char)c;
            } else if (escapes[c] != 'u') {
                *to++ = '\\';
                *to++ = escapes[c];
            } else {
                at += c == 0xc0; /* UTF8_NUL has two bytes */
                to += snprintf(to, LONGEST_ESCAPE + 1, "\\u%04x", c & 0x1fU);
            }
        }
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
