#include "base/buf.h"

#include <stdio.h>

#include "base/bug.h"

/* Shared by all buffers without capacity, and never written. */
static char empty[1];

struct buf buf_new(struct arena *arena)
{
    return (struct buf){ .ptr = empty, .arena = arena };
}

char *buf_reserve(struct buf *buf, size_t more)
{
    if (buf->len + more >= buf->cap) {
        size_t cap = MAX(buf->len + more + 1, buf->cap + buf->cap / 2 + 48);

        buf->ptr = arena_resize(buf->arena, buf->cap ? buf->ptr : NULL, cap);
        buf->ptr[buf->len] = '\0';
        buf->cap = cap;
    }
    return buf->ptr + buf->len;
}

void buf_resize(struct buf *buf, size_t len)
{
    buf->len = len;
    if (buf->cap)
        buf->ptr[len] = '\0';
}

void buf_release(struct buf *buf)
{
    if (buf->cap)
        arena_resize(buf->arena, buf->ptr, 0);
    *buf = buf_new(buf->arena);
}

void buf_drop_front(struct buf *buf, size_t count)
{
    BUG_ON(count > buf->len);
    if (count) {
        memmove(buf->ptr, buf->ptr + count, buf->len - count);
        buf_resize(buf, buf->len - count);
    }
}

void buf_add(struct buf *buf, struct str bytes)
{
    if (bytes.len) {
        memcpy(buf_reserve(buf, bytes.len), bytes.ptr, bytes.len);
        buf_resize(buf, buf->len + bytes.len);
    }
}

void buf_puts(struct buf *buf, const char *text)
{
    buf_add(buf, str(text));
}

void buf_putc(struct buf *buf, char c)
{
    buf_add(buf, (struct str){ &c, 1 });
}

void buf_vprintf(struct buf *buf, const char *format, va_list args)
{
    va_list again;

    va_copy(again, args);
    int len = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (len > 0) {
        vsnprintf(buf_reserve(buf, len), (size_t)len + 1, format, args);
        buf->len += len;
    }
}

void buf_printf(struct buf *buf, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    buf_vprintf(buf, format, args);
    va_end(args);
}

void buf_separate(struct buf *buf, const char *separator)
{
    if (buf->len)
        buf_puts(buf, separator);
}

void buf_add_item(struct buf *buf, const char *separator, const char *item)
{
    buf_separate(buf, separator);
    buf_puts(buf, item);
}

bool buf_add_within(struct buf *buf, struct str bytes, size_t ceiling)
{
    if (buf->len + bytes.len > ceiling)
        return false;
    buf_add(buf, bytes);
    return true;
}

void buf_add_replacing(struct buf *buf, struct str text, const char *from, const char *to)
{
    BUG_ON(!*from);
    for (size_t at; (at = str_find(text, str(from))) != NOT_FOUND;) {
        buf_add(buf, str_slice(text, 0, at));
        buf_puts(buf, to);
        text = str_from(text, at + strlen(from));
    }
    buf_add(buf, text);
}

void buf_add_shell_word(struct buf *buf, struct str text)
{
    buf_putc(buf, '\'');
    buf_add_replacing(buf, text, "'", "'\\''");
    buf_putc(buf, '\'');
}

struct str str_replace(struct arena *arena, struct str text, const char *from, const char *to)
{
    struct buf out = buf_new(arena);

    buf_add_replacing(&out, text, from, to);
    return buf_str(&out);
}

char *format(struct arena *arena, const char *format, ...)
{
    struct buf text = buf_new(arena);
    va_list args;

    va_start(args, format);
    buf_vprintf(&text, format, args);
    va_end(args);
    return text.ptr;
}
