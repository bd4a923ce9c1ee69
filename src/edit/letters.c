#include "edit/letters.h"

#include "base/utf8.h"

enum letter_class { NO_LETTER, SPACED_LETTER, UNSPACED_LETTER };

/* Whatever is outside ASCII and these ranges counts as a letter of a script with spaces. */
static const struct {
    uint32_t first, last;
    enum letter_class class;
} ranges[] = {
    { 0x0080, 0x00bf, NO_LETTER },         /* Latin-1 signs */
    { 0x00d7, 0x00d7, NO_LETTER },         /* times */
    { 0x00f7, 0x00f7, NO_LETTER },         /* divided by */
    { 0x060c, 0x061f, NO_LETTER },         /* Arabic comma to question mark */
    { 0x06d4, 0x06d4, NO_LETTER },         /* Urdu full stop */
    { 0x0964, 0x0965, NO_LETTER },         /* dandas */
    { 0x0e00, 0x109f, UNSPACED_LETTER },   /* Thai, Lao, Tibetan, Myanmar */
    { 0x1361, 0x1368, NO_LETTER },         /* Ethiopic punctuation */
    { 0x1780, 0x17ff, UNSPACED_LETTER },   /* Khmer */
    { 0x2000, 0x200b, NO_LETTER },         /* spaces; the two joiners are part of a word */
    { 0x200e, 0x2bff, NO_LETTER },         /* punctuation and symbols */
    { 0x2e00, 0x303f, NO_LETTER },         /* more of them, and CJK punctuation */
    { 0x3040, 0x312f, UNSPACED_LETTER },   /* kana, Bopomofo */
    { 0x3190, 0xa4cf, UNSPACED_LETTER },   /* Han, Yi */
    { 0xe000, 0xf8ff, NO_LETTER },         /* private use, mostly icons */
    { 0xf900, 0xfaff, UNSPACED_LETTER },   /* Han */
    { 0xfe00, 0xfe6f, NO_LETTER },         /* selectors and small forms */
    { 0xfeff, 0xffff, NO_LETTER },         /* full-width and half-width forms */
    { 0x1f000, 0x1ffff, NO_LETTER },       /* emoji */
    { 0x20000, 0x3ffff, UNSPACED_LETTER }, /* Han */
};

static enum letter_class class_of_first(struct str text)
{
    uint32_t code;

    if (!utf8_decode(text, &code) || code < 0x80)
        return is_word(text.ptr[0]) ? SPACED_LETTER : NO_LETTER;
    for (size_t i = 0; i < COUNT(ranges); i++)
        if (code >= ranges[i].first && code <= ranges[i].last)
            return ranges[i].class;
    return SPACED_LETTER;
}

size_t first_char_len(struct str text)
{
    uint32_t code;
    size_t len = utf8_decode(text, &code);

    return len ? len : 1;
}

/* The ASCII quote, dash, space or full-width character that `code` looks like; else `code`. */
static uint32_t lookalike_of(uint32_t code)
{
    if (code >= 0x2018 && code <= 0x201f)
        return code <= 0x201b ? '\'' : '"';
    if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212)
        return '-';
    if (code == 0xa0 || (code >= 0x2000 && code <= 0x200a) || code == 0x202f || code == 0x205f ||
        code == 0x3000)
        return ' ';
    return code >= 0xff01 && code <= 0xff5e ? code - 0xfee0 : code;
}

struct str without_lookalikes(struct arena *arena, struct str text)
{
    struct buf out = buf_new(arena);
    size_t copied = 0;

    for (size_t at = 0; at < text.len; at++) {
        uint32_t code;
        size_t len = text.ptr[at] & 0x80 ? utf8_decode(str_from(text, at), &code) : 0;

        if (len && lookalike_of(code) != code) {
            buf_add(&out, str_slice(text, copied, at));
            buf_putc(&out, (char)lookalike_of(code));
            copied = at + len;
        }
    }
    buf_add(&out, str_from(text, copied));
    return buf_str(&out);
}

bool splits_word(struct str text, size_t at)
{
    return at && at < text.len && class_of_first(str_from(text, at)) == SPACED_LETTER &&
           class_of_first(str_from(text, utf8_cut(text, at - 1).len)) == SPACED_LETTER;
}

size_t count_words(struct str text)
{
    enum letter_class before = NO_LETTER;
    size_t halves = 0;

    for (; text.len; text = str_from(text, first_char_len(text))) {
        enum letter_class class = class_of_first(text);

        if (class == UNSPACED_LETTER)
            halves++;
        else if (class == SPACED_LETTER && before != SPACED_LETTER)
            halves += 2;
        before = class;
    }
    return (halves + 1) / 2;
}
