/* A reader of server-sent events. */
#pragma once

#include "base/buf.h"

enum sse_status {
    SSE_OK,
    SSE_STOPPED, /* by the callback */
    SSE_TOO_LARGE,
    SSE_TRUNCATED,
};

struct sse {
    bool (*on_data)(void *context, struct str data); /* returns false to stop reading */
    void *context;
    size_t limit;
    struct buf line, data;
    bool has_data, after_cr, started;
    enum sse_status status;
};

void sse_init(struct sse *sse, struct arena *arena, size_t limit,
              bool (*on_data)(void *context, struct str data), void *context);

/*
 * Consumes bytes of a stream, split anywhere. The callback runs once for each
 * finished event that has data, and must copy what it keeps. After a status
 * other than SSE_OK, every later call returns the same.
 */
enum sse_status sse_feed(struct sse *sse, struct str bytes);

/* Ends the stream. An event that lacks only its blank line is delivered; half a line is not. */
enum sse_status sse_finish(struct sse *sse);
