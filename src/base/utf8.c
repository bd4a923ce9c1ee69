#include "base/utf8.h"

static bool is_continuation(char c)
{
    return (c & 0xc0) == 0x80;
}

size_t utf8_decode(struct str s, uint32_t *code)
{
    static const uint32_t smallest[] = { [2] = 0x80, [3] = 0x800, [4] = 0x10000 };
    unsigned char lead = s.ptr[0];
    size_t len = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;

    *code = lead;
    if (lead < 0x80)
        return 1;
    if (lead < 0xc0 || lead > 0xf4 || s.len < len)
        return 0;
    *code &= 0x7fU >> len;
    for (size_t i = 1; i < len; i++) {
        if (!is_continuation(s.ptr[i]))
            return 0;
        *code = *code << 6 | (s.ptr[i] & 0x3f);
    }
    bool surrogate = *code >= 0xd800 && *code <= 0xdfff;
    return *code < smallest[len] || *code > 0x10ffff || surrogate ? 0 : len;
}

size_t utf8_valid_prefix(struct str s)
{
    size_t at = 0, len;
    uint64_t word;
    uint32_t code;

    for (; at < s.len; at += len) {
        len = sizeof(word);
        if (s.len - at >= len) {
            memcpy(&word, s.ptr + at, len);
            if (!(word & 0x8080808080808080U))
                continue;
        }
        len = utf8_decode(str_from(s, at), &code);
        if (!len)
            break;
    }
    return at;
}

struct str utf8_without_bom(struct str s)
{
    return str_from(s, str_starts(s, UTF8_BOM) ? strlen(UTF8_BOM) : 0);
}

struct str utf8_cut(struct str s, size_t limit)
{
    if (s.len <= limit)
        return s;
    while (limit && is_continuation(s.ptr[limit]))
        limit--;
    return str_slice(s, 0, limit);
}

void utf8_add_repaired(struct buf *out, struct str bytes)
{
    while (bytes.len) {
        struct str valid = str_slice(bytes, 0, utf8_valid_prefix(bytes));

        bytes = str_from(bytes, valid.len);
        for (struct str part; str_split(&valid, '\0', &part);) {
            buf_add(out, part);
            if (valid.ptr > part.ptr + part.len)
                buf_puts(out, UTF8_NUL);
        }
        if (bytes.len) {
            buf_puts(out, UTF8_REPLACEMENT);
            bytes = str_from(bytes, 1);
        }
    }
}

void utf8_add_printable(struct buf *out, struct str text)
{
    size_t kept = 0;

    for (size_t at = 0; at < text.len; at++) {
        unsigned char c = text.ptr[at];
        bool c0 = (c < 0x20 && c != '\n' && c != '\t') || c == 0x7f;
        bool nul_or_c1 =
            (c == 0xc0 || c == 0xc2) && at + 1 < text.len && (unsigned char)text.ptr[at + 1] < 0xa0;

        if (c0 || nul_or_c1) {
            buf_add(out, str_slice(text, kept, at));
            at += nul_or_c1;
            kept = at + 1;
        }
    }
    buf_add(out, str_from(text, kept));
}

const char *utf8_one_line(struct arena *arena, struct str text, size_t limit)
{
    struct buf repaired = buf_new(arena), line = buf_new(arena);

    text = str_trim(text);
    utf8_add_repaired(&repaired, utf8_cut(text, limit));
    utf8_add_printable(&line, buf_str(&repaired));
    for (size_t i = 0; i < line.len; i++)
        if (is_space(line.ptr[i]))
            line.ptr[i] = ' ';
    if (text.len > limit)
        buf_puts(&line, "...");
    return line.ptr;
}
