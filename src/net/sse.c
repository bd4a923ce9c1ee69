#include "net/sse.h"

#include "base/utf8.h"

#define DATA_FIELD "data:"

void sse_init(struct sse *sse, struct arena *arena, size_t limit,
              bool (*on_data)(void *context, struct str data), void *context)
{
    *sse = (struct sse){ .on_data = on_data,
                         .context = context,
                         .limit = limit,
                         .line = buf_new(arena),
                         .data = buf_new(arena) };
}

static void end_event(struct sse *sse)
{
    if (sse->has_data && !sse->on_data(sse->context, buf_str(&sse->data)))
        sse->status = SSE_STOPPED;
    buf_resize(&sse->data, 0);
    sse->has_data = false;
}

static void take_line(struct sse *sse, struct str line)
{
    if (line.len > sse->limit + sizeof(DATA_FIELD)) {
        sse->status = SSE_TOO_LARGE;
        return;
    }
    if (!sse->started)
        line = utf8_without_bom(line);
    sse->started = true;
    if (!line.len) {
        end_event(sse);
    } else if (str_starts(line, DATA_FIELD)) {
        line = str_from(line, strlen(DATA_FIELD) + str_starts(line, DATA_FIELD " "));
        if (sse->has_data)
            buf_putc(&sse->data, '\n');
        if (!buf_add_within(&sse->data, line, sse->limit))
            sse->status = SSE_TOO_LARGE;
        sse->has_data = true;
    }
}

static size_t find_byte(struct str bytes, size_t from, char c)
{
    const char *found = memchr(bytes.ptr + from, c, bytes.len - from);

    return found ? (size_t)(found - bytes.ptr) : bytes.len;
}

enum sse_status sse_feed(struct sse *sse, struct str bytes)
{
    /* Remember the next LF and the next CR, so that a stream that lacks one is scanned once. */
    size_t lf = find_byte(bytes, 0, '\n'), cr = find_byte(bytes, 0, '\r');

    for (size_t at = 0, end; at < bytes.len && sse->status == SSE_OK; at = end + 1) {
        lf = lf < at ? find_byte(bytes, at, '\n') : lf;
        cr = cr < at ? find_byte(bytes, at, '\r') : cr;
        end = MIN(lf, cr);

        struct str line = str_slice(bytes, at, end);
        bool ends_crlf = sse->after_cr && lf == at, whole = end < bytes.len;

        sse->after_cr = whole && end == cr;
        if (ends_crlf)
            continue;
        if (whole && !sse->line.len) {
            take_line(sse, line);
        } else if (!buf_add_within(&sse->line, line, sse->limit + sizeof(DATA_FIELD))) {
            sse->status = SSE_TOO_LARGE;
        } else if (whole) {
            take_line(sse, buf_str(&sse->line));
            buf_resize(&sse->line, 0);
        }
    }
    return sse->status;
}

enum sse_status sse_finish(struct sse *sse)
{
    if (sse->status == SSE_OK && sse->line.len)
        sse->status = SSE_TRUNCATED;
    if (sse->status == SSE_OK)
        end_event(sse);
    return sse->status;
}
