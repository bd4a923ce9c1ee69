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

enum sse_status sse_feed(struct sse *sse, struct str bytes)
{
    for (size_t at = 0, end; at < bytes.len && sse->status == SSE_OK; at = end + 1) {
        for (end = at; end < bytes.len && bytes.ptr[end] != '\n' && bytes.ptr[end] != '\r';)
            end++;

        bool ends_crlf = sse->after_cr && bytes.ptr[at] == '\n', whole = end < bytes.len;

        sse->after_cr = whole && bytes.ptr[end] == '\r';
        if (!buf_add_within(&sse->line, str_slice(bytes, at, end),
                            sse->limit + sizeof(DATA_FIELD))) {
            sse->status = SSE_TOO_LARGE;
        } else if (whole && !ends_crlf) {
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
