/* A log as a terminal would leave it, in lines that are classified by spec/logs.yaml. */
#pragma once

#include "base/buf.h"

enum log_kind {
    LOG_PLAIN,
    LOG_ROUTINE, /* a passed test, or progress */
    LOG_FAILURE,
    LOG_MENTION, /* it has a word that may tell of a failure */
    LOG_WARNING,
    LOG_PEM, /* part of a key or certificate */
};

/* A long line is split into several of these, with the same `number`. */
struct log_line {
    uint32_t start, len; /* in the log's `text` */
    uint32_t number;     /* in the raw output, counted from 1 */
    enum log_kind kind;
};

struct log_lines {
    struct buf text;
    struct log_line *at;
    size_t len, cap;
};

/* `output` is valid UTF-8, and well below 4 GiB. */
struct log_lines log_lines_read(struct arena *arena, struct str output);

static inline struct str log_line_text(const struct log_lines *lines, const struct log_line *line)
{
    return (struct str){ lines->text.ptr + line->start, line->len };
}
