#include "base/json.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void write_string(struct buf *out, const char *text)
{
    static const char bytes[] = "\n\t\r\"\\", letters[] = "ntr\"\\";
    const char *plain = text; /* the first byte that has not been written */

    buf_putc(out, '"');
    for (; *text; text++) {
        unsigned char c = *text;

        if (c >= ' ' && c != '"' && c != '\\' && c != 0xc0)
            continue;
        buf_add(out, (struct str){ plain, text - plain });
        if (strchr(bytes, c))
            buf_add(out, (struct str){ (char[]){ '\\', letters[strchr(bytes, c) - bytes] }, 2 });
        else
            buf_printf(out, "\\u%04x", c & 0x1fU);
        text += c == 0xc0 && text[1]; /* UTF8_NUL has two bytes */
        plain = text + 1;
    }
    buf_puts(out, plain);
    buf_putc(out, '"');
}

/* Uses the fewest digits that read back as `number`; a whole number never has an exponent. */
static void write_number(struct buf *out, double number)
{
    char digits[32] = "null";
    int precision = fabs(number) < 1e15 ? 15 : 16;

    for (; isfinite(number) && precision <= 17; precision++) {
        snprintf(digits, sizeof(digits), "%.*g", precision, number);
        if (strtod(digits, NULL) == number)
            break;
    }
    buf_puts(out, digits);
}

static void break_line(struct buf *out, int indent, int depth)
{
    if (indent)
        buf_printf(out, "\n%*s", indent * depth, "");
}

/* `indent` is the number of spaces for each level; with 0, all goes on one line. */
static void write_value(struct buf *out, const cJSON *value, int indent, int depth)
{
    bool object = cJSON_IsObject(value);

    if (object || cJSON_IsArray(value)) {
        buf_putc(out, object ? '{' : '[');
        JSON_EACH(item, value) {
            break_line(out, indent, depth + 1);
            if (object) {
                write_string(out, str(item->string).ptr);
                buf_puts(out, indent ? ": " : ":");
            }
            write_value(out, item, indent, depth + 1);
            if (item->next)
                buf_putc(out, ',');
            else
                break_line(out, indent, depth);
        }
        buf_putc(out, object ? '}' : ']');
    } else if (cJSON_IsString(value)) {
        write_string(out, value->valuestring);
    } else if (cJSON_IsRaw(value)) {
        buf_puts(out, value->valuestring);
    } else if (cJSON_IsNumber(value)) {
        write_number(out, value->valuedouble);
    } else {
        buf_puts(out, cJSON_IsTrue(value) ? "true" : cJSON_IsFalse(value) ? "false" : "null");
    }
}

void json_write(struct buf *out, const cJSON *value)
{
    write_value(out, value, 0, 0);
}

void json_write_indented(struct buf *out, const cJSON *value)
{
    write_value(out, value, 2, 0);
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
