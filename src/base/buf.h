/*
 * A growing string in an arena. `ptr` is never NULL and always terminated; it
 * may move on every append. Whatever comes off the network or a pipe goes
 * through buf_add_within(), which has a ceiling.
 */
#pragma once

#include <stdarg.h>

#include "base/str.h"

#define PRINTF(format_at, args_at) __attribute__((format(printf, format_at, args_at)))

struct buf {
    char *ptr;
    size_t len, cap;
    struct arena *arena;
};

struct buf buf_new(struct arena *arena);

static inline struct str buf_str(const struct buf *buf)
{
    return (struct str){ buf->ptr, buf->len };
}

/* Makes room for `more` bytes and returns where they go; buf_resize() then counts them. */
char *buf_reserve(struct buf *buf, size_t more);
void buf_resize(struct buf *buf, size_t len);

/* Frees the memory early and leaves the buffer empty. */
void buf_release(struct buf *buf);
void buf_drop_front(struct buf *buf, size_t count);

/* The bytes must not lie inside `buf`. */
void buf_add(struct buf *buf, struct str bytes);
void buf_puts(struct buf *buf, const char *text);
void buf_putc(struct buf *buf, char c);
void buf_printf(struct buf *buf, const char *format, ...) PRINTF(2, 3);
void buf_vprintf(struct buf *buf, const char *format, va_list args) PRINTF(2, 0);

/* Adds `separator` unless the buffer is empty. */
void buf_separate(struct buf *buf, const char *separator);
/* buf_separate(), then adds `item`. */
void buf_add_item(struct buf *buf, const char *separator, const char *item);

/* False, with nothing added, if the buffer would pass `ceiling` bytes. */
bool buf_add_within(struct buf *buf, struct str bytes, size_t ceiling);

/* Adds `text` with every `from`, which is not empty, replaced by `to`. */
void buf_add_replacing(struct buf *buf, struct str text, const char *from, const char *to);

/* Adds `text` as one single-quoted word of a POSIX shell. */
void buf_add_shell_word(struct buf *buf, struct str text);

/* A terminated copy of `text`, with every `from` replaced by `to`. */
struct str str_replace(struct arena *arena, struct str text, const char *from, const char *to);

char *format(struct arena *arena, const char *format, ...) PRINTF(2, 3);
