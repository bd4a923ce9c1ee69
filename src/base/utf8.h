/*
 * Text inside the program is valid UTF-8 with one exception: U+0000 is spelled
 * C0 80, so that it survives cJSON and C strings. json.h converts both ways.
 */
#pragma once

#include "base/buf.h"

#define UTF8_NUL "\xc0\x80"
#define UTF8_BOM "\xef\xbb\xbf"
#define UTF8_ELLIPSIS "\xe2\x80\xa6"
#define UTF8_REPLACEMENT "\xef\xbf\xbd"

/* Decodes the first character of `s`, which is not empty. Returns its length, 0 if invalid. */
size_t utf8_decode(struct str s, uint32_t *code);

/* The length of the longest prefix that is strictly valid. */
size_t utf8_valid_prefix(struct str s);

struct str utf8_without_bom(struct str s);

/* The longest prefix of at most `limit` bytes that splits no character. */
struct str utf8_cut(struct str s, size_t limit);

/* Puts the letters of today's alphabets in lower case, which keeps the length. */
void utf8_to_lower(char *text);

/* A terminated copy, after utf8_to_lower(). */
struct str utf8_lower(struct arena *arena, struct str text);
bool utf8_eq_nocase(struct str a, struct str b);

/* Adds bytes from outside as text; what is not UTF-8 becomes U+FFFD. */
void utf8_add_repaired(struct buf *out, struct str bytes);

/* Like utf8_add_repaired(), but returns the text: `bytes` itself if it needs no repair. */
struct str utf8_repaired(struct arena *arena, struct str bytes);

/* Adds `text` less every control character that a terminal would act on; keeps tab and LF. */
void utf8_add_printable(struct buf *out, struct str text);

/* `text` as one printable line of about `limit` bytes at most; "..." marks a cut. */
const char *utf8_one_line(struct arena *arena, struct str text, size_t limit);
