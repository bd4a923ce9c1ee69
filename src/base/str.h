/* A borrowed run of bytes, not necessarily terminated. Nothing here depends on the locale. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "base/arena.h"

struct str {
    const char *ptr;
    size_t len;
};

#define NOT_FOUND SIZE_MAX

/* For "%.*s". */
#define STR_ARG(s) (int)(s).len, (s).ptr

/* NULL reads as empty. */
static inline struct str str(const char *text)
{
    return text ? (struct str){ text, strlen(text) } : (struct str){ "", 0 };
}

static inline struct str str_slice(struct str s, size_t start, size_t end)
{
    return (struct str){ s.ptr + start, end - start };
}

static inline struct str str_from(struct str s, size_t start)
{
    return str_slice(s, start, s.len);
}

static inline bool str_eq(struct str a, struct str b)
{
    return a.len == b.len && (!a.len || !memcmp(a.ptr, b.ptr, a.len));
}

static inline bool str_is(struct str s, const char *text)
{
    return str_eq(s, str(text));
}

/* Either may be NULL, which equals nothing. */
static inline bool same(const char *a, const char *b)
{
    return a && b && !strcmp(a, b);
}

static inline bool is_space(char c)
{
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_word(char c)
{
    return is_digit(c) || c == '_' || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
}

bool str_starts(struct str s, const char *prefix);
bool str_ends(struct str s, const char *suffix);
struct str str_without_prefix(struct str s, const char *prefix);
struct str str_without_suffix(struct str s, const char *suffix);
bool str_is_nocase(struct str s, const char *text);
bool str_is_blank(struct str s);
bool str_has_controls(struct str s);

/* The offset of the first `needle` in linear time, or NOT_FOUND. */
size_t str_find(struct str s, struct str needle);
size_t str_find_nocase(struct str s, const char *needle);
bool str_has(struct str s, const char *needle);

/* The offset of the first byte at or after `at` that is not white space. */
size_t str_skip_space(struct str s, size_t at);
struct str str_trim_end(struct str s);
struct str str_trim(struct str s);

/* Moves the text up to the next `separator` from `rest` to `field`; false once `rest` is empty. */
bool str_split(struct str *rest, char separator, struct str *field);

/* The last field that str_split() gives, so a closing separator does not count. */
struct str str_last_field(struct str s, char separator);

/* The ASCII letters, digits and underscores that `s` starts with. */
struct str str_first_word(struct str s);

/* Accepts an optional sign and up to 15 digits, nothing else. */
bool str_to_int(struct str s, long long *value);

/* Reads true, yes, on, 1 and their opposites, in any case. */
bool parse_bool(struct str text, bool *value);

/* Fast and not cryptographic. The values are stored in sessions, so they must never change. */
uint64_t str_hash(struct str s, uint64_t seed);

/* `hash` as 16 lower-case hex digits. */
const char *str_hash_hex(struct arena *arena, uint64_t hash);

char *str_dup(struct arena *arena, struct str s);
