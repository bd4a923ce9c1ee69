#include "results/log_lines.h"

#include <stdio.h>

#include "base/utf8.h"
#include "spec/expressions.h"

#define MAX_LINE_BYTES 500
#define ESC '\033'

struct rule {
    const struct strings *expressions;
    enum log_kind kind;
};

static const struct rule rules[] = {
    { &spec_logs.passes, LOG_ROUTINE },   { &spec_logs.quotes, LOG_PLAIN },
    { &spec_logs.failures, LOG_FAILURE }, { &spec_logs.warnings, LOG_WARNING },
    { &spec_logs.progress, LOG_ROUTINE }, { &spec_logs.mentions, LOG_MENTION },
};

struct reader {
    struct log_lines lines;
    regex_t compiled[COUNT(rules)];
    struct buf row;  /* the text since the last line feed or carriage return */
    uint32_t number; /* of that row */
    bool returned;   /* more text will overwrite the row */
    bool in_pem;
};

static enum log_kind classify(struct reader *reader, struct str text)
{
    char padded[MAX_LINE_BYTES + sizeof("  ")];

    text = str_trim(text);
    if (reader->in_pem && str_starts(text, "-----END ")) {
        reader->in_pem = false;
        return LOG_PEM;
    }
    reader->in_pem = str_starts(text, "-----BEGIN ") || (reader->in_pem && !str_has(text, " "));
    if (reader->in_pem)
        return LOG_PEM;
    snprintf(padded, sizeof(padded), " %.*s ", STR_ARG(text));
    for (size_t i = 0; i < COUNT(rules); i++)
        if (!regexec(&reader->compiled[i], padded, 0, NULL, 0))
            return rules[i].kind;
    return LOG_PLAIN;
}

/* Splits between words where it can, since a later redactor would not know half of a secret. */
static struct str first_piece(struct str text)
{
    struct str piece = utf8_cut(text, MAX_LINE_BYTES);

    for (size_t len = piece.len; piece.len < text.len && len > MAX_LINE_BYTES / 2; len--)
        if (strchr(" \t,;", text.ptr[len - 1]))
            return str_slice(text, 0, len);
    return piece;
}

static void end_row(struct reader *reader)
{
    struct log_lines *lines = &reader->lines;
    size_t start = lines->text.len;

    utf8_add_printable(&lines->text, buf_str(&reader->row));
    do {
        struct str piece = first_piece(str_from(buf_str(&lines->text), start));

        PUSH(lines->text.arena, *lines,
             (struct log_line){ .start = (uint32_t)start,
                                .len = (uint32_t)piece.len,
                                .number = reader->number,
                                .kind = classify(reader, piece) });
        start += piece.len;
    } while (start < lines->text.len);
    buf_resize(&reader->row, 0);
    reader->returned = false;
}

/* Drops the lines from `number` on, which the terminal draws over. A failure stays. */
static void overwrite(struct log_lines *lines, uint32_t number)
{
    while (lines->len && LAST(*lines).number >= number && LAST(*lines).kind != LOG_FAILURE)
        lines->len--;
}

/* Acts on the escape sequence that `text` starts with, and returns its length. */
static size_t read_escape(struct reader *reader, struct str text)
{
    struct log_lines *lines = &reader->lines;
    size_t len = 1;

    if (str_starts(text, "\033]")) { /* a title or link, up to BEL or the next escape */
        while (len < text.len && !strchr("\a\033\n", text.ptr[len]))
            len++;
        return len + str_starts(str_from(text, len), "\a");
    }

    bool is_csi = str_starts(text, "\033[");
    char first_final = is_csi ? '@' : '0';
    long long count = 1;

    for (len += is_csi; len < text.len && text.ptr[len] >= ' ' && text.ptr[len] < first_final;)
        len++;
    if (len == text.len || text.ptr[len] < first_final || text.ptr[len] > '~')
        return len;
    if (is_csi && len > 2 && !str_to_int(str_slice(text, 2, len), &count))
        count = 0;
    if (is_csi && text.ptr[len] == 'G' && count <= 1)
        reader->returned = true;
    if (is_csi && strchr("AF", text.ptr[len])) /* the cursor goes up */
        for (; count > 0 && lines->len && LAST(*lines).kind != LOG_FAILURE; count--)
            overwrite(lines, LAST(*lines).number);
    return len + 1;
}

struct log_lines log_lines_read(struct arena *arena, struct str output)
{
    struct reader reader = { .lines.text = buf_new(arena), .row = buf_new(arena), .number = 1 };

    for (size_t i = 0; i < COUNT(rules); i++)
        expressions_compile(arena, *rules[i].expressions, &reader.compiled[i]);
    for (size_t at = 0; at < output.len; at++) {
        char c = output.ptr[at];

        if (c == ESC) {
            at += read_escape(&reader, str_from(output, at)) - 1;
        } else if (c == '\r') {
            reader.returned = true;
        } else if (c == '\n') {
            end_row(&reader);
            reader.number++;
        } else {
            if (reader.returned) {
                end_row(&reader);
                overwrite(&reader.lines, reader.number);
            }
            buf_putc(&reader.row, c);
        }
    }
    if (reader.row.len)
        end_row(&reader);
    for (size_t i = 0; i < COUNT(rules); i++)
        regfree(&reader.compiled[i]);
    return reader.lines;
}
