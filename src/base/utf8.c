#include "base/utf8.h"

static bool is_continuation(char c)
{
    return (c & 0xc0) == 0x80;
}

/* The length of the character at `at`, or 0. The ranges are those of Unicode's table 3-7. */
static inline size_t valid_len(struct str s, size_t at)
{
    const char *c = s.ptr + at;
    unsigned char lead = c[0], second;
    size_t left = s.len - at;

    if (lead < 0x80)
        return 1;
    if (lead < 0xc2 || left < 2 || !is_continuation(c[1]))
        return 0;
    if (lead < 0xe0)
        return 2;
    second = c[1];
    if (left < 3 || !is_continuation(c[2]))
        return 0;
    if (lead < 0xf0)
        return lead == (second < 0xa0 ? 0xe0 : 0xed) ? 0 : 3;
    if (left < 4 || !is_continuation(c[3]))
        return 0;
    return lead > 0xf4 || lead == (second < 0x90 ? 0xf0 : 0xf4) ? 0 : 4;
}

size_t utf8_decode(struct str s, uint32_t *code)
{
    size_t len = valid_len(s, 0);

    *code = (unsigned char)s.ptr[0] & (len > 1 ? 0x7fU >> len : 0xff);
    for (size_t i = 1; i < len; i++)
        *code = *code << 6 | (s.ptr[i] & 0x3f);
    return len;
}

size_t utf8_valid_prefix(struct str s)
{
    size_t at = 0;

    for (size_t len = 1; len && at < s.len; at += len)
        len = valid_len(s, at);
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

struct str utf8_repaired(struct arena *arena, struct str bytes)
{
    if (utf8_valid_prefix(bytes) == bytes.len && !memchr(bytes.ptr, '\0', bytes.len))
        return bytes;

    struct buf repaired = buf_new(arena);

    utf8_add_repaired(&repaired, bytes);
    return buf_str(&repaired);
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

static uint32_t lower_case_of(uint32_t code)
{
    /* Where `offset` is 1, capitals and small letters alternate. */
    static const struct {
        uint32_t first, last;
        int offset;
    } capitals[] = {
        { 'A', 'Z', 32 },       { 0xc0, 0xd6, 32 },     { 0xd8, 0xde, 32 },
        { 0x100, 0x12e, 1 },    { 0x132, 0x136, 1 },    { 0x139, 0x147, 1 },
        { 0x14a, 0x176, 1 },    { 0x178, 0x178, -121 }, { 0x179, 0x17d, 1 },
        { 0x18f, 0x18f, 202 },  { 0x1a0, 0x1a4, 1 },    { 0x1af, 0x1af, 1 },
        { 0x1cd, 0x1db, 1 },    { 0x1de, 0x1ee, 1 },    { 0x1f8, 0x21e, 1 },
        { 0x222, 0x232, 1 },    { 0x386, 0x386, 38 },   { 0x388, 0x38a, 37 },
        { 0x38c, 0x38c, 64 },   { 0x38e, 0x38f, 63 },   { 0x391, 0x3ab, 32 },
        { 0x3c2, 0x3c2, 1 },    { 0x400, 0x40f, 80 },   { 0x410, 0x42f, 32 },
        { 0x460, 0x480, 1 },    { 0x48a, 0x4be, 1 },    { 0x4c1, 0x4cd, 1 },
        { 0x4d0, 0x52e, 1 },    { 0x531, 0x556, 48 },   { 0x10a0, 0x10c5, 7264 },
        { 0x1e00, 0x1e94, 1 },  { 0x1ea0, 0x1efe, 1 },  { 0x2160, 0x216f, 16 },
        { 0x24b6, 0x24cf, 26 }, { 0xff21, 0xff3a, 32 },
    };

    for (size_t i = 0; i < COUNT(capitals) && code >= capitals[i].first; i++)
        if (code <= capitals[i].last &&
            (capitals[i].offset != 1 || code % 2 == capitals[i].first % 2))
            return code + capitals[i].offset;
    return code;
}

void utf8_to_lower(char *text)
{
    for (struct str rest = str(text); rest.len;) {
        uint32_t code = 0;
        size_t len = utf8_decode(rest, &code);

        /* A small letter has as many bytes as its capital, so the marker bits stay. */
        code = lower_case_of(code);
        for (size_t i = len; i-- > 1; code >>= 6)
            text[i] = (char)(0x80 | (code & 0x3f));
        if (len)
            text[0] = (char)(len == 1 ? code : (0xff00U >> len | code));
        text += MAX(len, 1);
        rest = str_from(rest, MAX(len, 1));
    }
}

struct str utf8_lower(struct arena *arena, struct str text)
{
    char *lower = str_dup(arena, text);

    utf8_to_lower(lower);
    return (struct str){ lower, text.len };
}

bool utf8_eq_nocase(struct str a, struct str b)
{
    if (a.len != b.len)
        return false;
    for (size_t at = 0, len; at < a.len; at += MAX(len, 1)) {
        uint32_t ours = 0, theirs = 0;

        len = utf8_decode(str_from(a, at), &ours);
        if (len != utf8_decode(str_from(b, at), &theirs) ||
            (ours != theirs && (!len || lower_case_of(ours) != lower_case_of(theirs))))
            return false;
    }
    return true;
}
