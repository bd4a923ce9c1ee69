#include "prompt/message_json.h"

#include "base/limits.h"
#include "base/utf8.h"

static void add_escaped(struct wire *wire, struct str text)
{
    struct buf *out = wire->out;

    if (wire->hashing)
        wire->hash = str_hash(text, wire->hash);
    while (text.len && out->len <= MAX_REQUEST_BYTES) {
        struct str slice = utf8_cut(text, MIB);

        json_write_escaped(out, slice);
        text = str_from(text, slice.len);
    }
}

static void add_between(struct buf *out, const char *before, const char *word, const char *after)
{
    buf_puts(out, before);
    buf_puts(out, word);
    buf_puts(out, after);
}

struct wire wire_begin(struct buf *out)
{
    buf_putc(out, '[');
    return (struct wire){ out };
}

void wire_end(struct wire *wire)
{
    buf_resize(wire->out, wire->out->len - str_ends(buf_str(wire->out), ","));
    buf_putc(wire->out, ']');
}

void wire_open(struct wire *wire, const char *role)
{
    add_between(wire->out, "{\"role\":\"", role, "\"");
}

void wire_add_string(struct wire *wire, const char *key, struct str value)
{
    add_between(wire->out, ",\"", key, "\":\"");
    add_escaped(wire, value);
    buf_putc(wire->out, '"');
}

void wire_add_json(struct wire *wire, const char *key, const cJSON *value)
{
    if (value && wire->out->len <= MAX_REQUEST_BYTES) {
        add_between(wire->out, ",\"", key, "\":");
        json_write(wire->out, value);
        wire->hash += wire->hashing ? json_hash(value) : 0;
    }
}

void wire_close(struct wire *wire)
{
    buf_puts(wire->out, "},");
}

static void open_part(struct wire *wire, const char *role, const char *type)
{
    if (!wire->in_parts)
        wire_open(wire, role);
    buf_puts(wire->out, wire->in_parts ? "}," : ",\"content\":[");
    add_between(wire->out, "{\"type\":\"", type, "\"");
    wire->in_parts = true;
}

void wire_add_text_part(struct wire *wire, const char *role, struct str text)
{
    if (text.len) {
        open_part(wire, role, "text");
        wire_add_string(wire, "text", text);
    }
}

void wire_add_image_part(struct wire *wire, const char *role, const char *mime_type,
                         struct str base64)
{
    open_part(wire, role, "image_url");
    buf_puts(wire->out, ",\"image_url\":{\"url\":\"data:");
    add_escaped(wire, str(mime_type));
    buf_puts(wire->out, ";base64,");
    add_escaped(wire, base64);
    buf_puts(wire->out, "\"}");
}

void wire_close_parts(struct wire *wire, const cJSON *cache_mark)
{
    if (!wire->in_parts)
        return;
    if (cache_mark) {
        buf_puts(wire->out, ",\"cache_control\":");
        json_write(wire->out, cache_mark);
    }
    buf_puts(wire->out, "}]");
    wire_close(wire);
    wire->in_parts = false;
}
