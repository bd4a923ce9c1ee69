#include "base/str.h"

#include "base/os.h"

static char lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c | 0x20 : c);
}

bool str_starts(struct str s, const char *prefix)
{
    size_t len = strlen(prefix);

    return s.len >= len && str_eq(str_slice(s, 0, len), (struct str){ prefix, len });
}

bool str_ends(struct str s, const char *suffix)
{
    size_t len = strlen(suffix);

    return s.len >= len && str_is(str_from(s, s.len - len), suffix);
}

struct str str_without_prefix(struct str s, const char *prefix)
{
    return str_from(s, str_starts(s, prefix) ? strlen(prefix) : 0);
}

struct str str_without_suffix(struct str s, const char *suffix)
{
    return str_slice(s, 0, s.len - (str_ends(s, suffix) ? strlen(suffix) : 0));
}

static bool starts_nocase(struct str s, const char *prefix)
{
    for (size_t i = 0; prefix[i]; i++)
        if (i == s.len || lower(s.ptr[i]) != lower(prefix[i]))
            return false;
    return true;
}

bool str_is_nocase(struct str s, const char *text)
{
    return s.len == strlen(text) && starts_nocase(s, text);
}

bool str_is_blank(struct str s)
{
    return str_skip_space(s, 0) == s.len;
}

bool str_has_controls(struct str s)
{
    for (size_t i = 0; i < s.len; i++) {
        unsigned char c = s.ptr[i];

        if (c < 0x20 || c == 0x7f || c == 0xc0) /* 0xc0 starts a NUL: see utf8.h */
            return true;
    }
    return false;
}

size_t str_find(struct str s, struct str needle)
{
    const char *found = s.len ? os_memmem(s, needle) : NULL;

    return found ? (size_t)(found - s.ptr) : NOT_FOUND;
}

size_t str_find_nocase(struct str s, const char *needle)
{
    for (size_t at = 0; at < s.len; at++)
        if (starts_nocase(str_from(s, at), needle))
            return at;
    return NOT_FOUND;
}

bool str_has(struct str s, const char *needle)
{
    return str_find(s, str(needle)) != NOT_FOUND;
}

size_t str_skip_space(struct str s, size_t at)
{
    while (at < s.len && is_space(s.ptr[at]))
        at++;
    return at;
}

struct str str_trim_end(struct str s)
{
    while (s.len && is_space(s.ptr[s.len - 1]))
        s.len--;
    return s;
}

struct str str_trim(struct str s)
{
    return str_trim_end(str_from(s, str_skip_space(s, 0)));
}

bool str_split(struct str *rest, char separator, struct str *field)
{
    if (!rest->len)
        return false;

    const char *found = memchr(rest->ptr, separator, rest->len);

    *field = str_slice(*rest, 0, found ? (size_t)(found - rest->ptr) : rest->len);
    *rest = str_from(*rest, field->len + (found != NULL));
    return true;
}

struct str str_last_field(struct str s, char separator)
{
    size_t end = s.len - (s.len && s.ptr[s.len - 1] == separator), start = end;

    while (start && s.ptr[start - 1] != separator)
        start--;
    return str_slice(s, start, end);
}

struct str str_first_word(struct str s)
{
    size_t len = 0;

    while (len < s.len && is_word(s.ptr[len]))
        len++;
    return str_slice(s, 0, len);
}

bool str_to_int(struct str s, long long *value)
{
    bool negative = str_starts(s, "-");
    long long magnitude = 0;

    s = str_from(s, negative || str_starts(s, "+"));
    if (!s.len || s.len > 15)
        return false;
    for (size_t i = 0; i < s.len; i++) {
        if (!is_digit(s.ptr[i]))
            return false;
        magnitude = magnitude * 10 + (s.ptr[i] - '0');
    }
    *value = negative ? -magnitude : magnitude;
    return true;
}

bool parse_bool(struct str text, bool *value)
{
    static const char *const words[] = { "false", "true", "no", "yes", "off", "on", "0", "1" };

    for (size_t i = 0; i < COUNT(words); i++) {
        if (str_is_nocase(text, words[i])) {
            *value = i % 2;
            return true;
        }
    }
    return false;
}

static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return hash ^ (hash >> 29);
}

uint64_t str_hash(struct str s, uint64_t seed)
{
    uint64_t hash = mix(seed, s.len + 1), word;
    size_t at = 0;

    for (; at + sizeof(word) <= s.len; at += sizeof(word)) {
        word = 0;
        for (size_t i = sizeof(word); i--;) /* the first byte is the lowest, on any machine */
            word = word << 8 | (unsigned char)s.ptr[at + i];
        hash = mix(hash, word);
    }
    for (word = 0; at < s.len; at++)
        word = word << 8 | (unsigned char)s.ptr[at];
    return mix(hash, word);
}

const char *str_hash_hex(struct arena *arena, uint64_t hash)
{
    char *digits = arena_alloc(arena, 2 * sizeof(hash) + 1);

    for (size_t i = 2 * sizeof(hash); i--; hash >>= 4)
        digits[i] = "0123456789abcdef"[hash & 0xf];
    return digits;
}

char *str_dup(struct arena *arena, struct str s)
{
    char *copy = arena_alloc(arena, s.len + 1);

    return s.len ? memcpy(copy, s.ptr, s.len) : copy;
}
