#include "parse/filter.h"

#define KEY_BYTES 3

static uint64_t bit_of(char c)
{
    return (uint64_t)1 << (c & 63);
}

/* Anything may follow a shorter key. */
static void allow(struct tag_filter *filter, struct str key)
{
    for (size_t i = 0; i < MIN(key.len, KEY_BYTES - 1); i++)
        filter->followers[i][(unsigned char)key.ptr[i]] |=
            i + 1 < key.len ? bit_of(key.ptr[i + 1]) : UINT64_MAX;
    for (size_t second = 0; key.len == 1 && second < 256; second++)
        filter->followers[1][second] = UINT64_MAX;
}

/* `key` holds the `len` bytes that lead to `state`, less its label. */
static void allow_from(struct tag_filter *filter, const struct tag_state *state, char *key,
                       size_t len)
{
    for (const char *label = str(state->label).ptr; *label && len < KEY_BYTES; label++)
        key[len++] = *label;
    if (len == KEY_BYTES || state->names_tool || state->names_param || state->markers.len)
        allow(filter, (struct str){ key, len });
    else
        for (size_t i = 0; i < str(state->next).len; i++)
            allow_from(filter, &spec_tag_states[state->first_next + i], key, len);
}

void tag_filter_init(struct tag_filter *filter, const struct toolset *toolset)
{
    char key[KEY_BYTES];

    *filter = (struct tag_filter){ 0 };
    allow_from(filter, spec_tag_states, key, 0);
    EACH(tool, toolset->foreign)
        allow(filter, str(tool->name));
    EACH(name, toolset->foreign_params)
        allow(filter, *name);
}

static bool may_start_tag(const struct tag_filter *filter, const char *bracket)
{
    const unsigned char *key = (const unsigned char *)bracket + 1 + (bracket[1] == '/');

    return filter->followers[0][key[0]] >> key[1] % 64 &
           filter->followers[1][key[1]] >> key[2] % 64 & 1;
}

/* Sets the top bit of each byte that is "<". */
static uint64_t brackets_in(uint64_t word)
{
    word ^= EACH_BYTE('<');
    return ~(((word & EACH_BYTE(0x7f)) + EACH_BYTE(0x7f)) | word) & EACH_BYTE(0x80);
}

size_t tag_filter_next(const struct tag_filter *filter, struct str text, size_t at)
{
    /* In markup, brackets lie too close together for memchr() to pay. */
    for (; at + sizeof(uint64_t) + strlen("/") + KEY_BYTES <= text.len; at += sizeof(uint64_t)) {
        for (uint64_t marks = brackets_in(load_word(text.ptr + at)); marks; marks &= marks - 1) {
            size_t bracket = at + __builtin_ctzll(marks) / 8;

            if (may_start_tag(filter, text.ptr + bracket))
                return bracket;
        }
    }

    const char *bracket = memchr(text.ptr + at, '<', text.len - at);

    return bracket ? (size_t)(bracket - text.ptr) : text.len;
}
