#include "edit/document.h"

#include <stdlib.h>

#include "base/utf8.h"

uint32_t line_hash(struct str line)
{
    return (uint32_t)str_hash(str_trim(line), 0);
}

struct document *doc_of_text(struct arena *arena, struct str text)
{
    struct document *doc = NEW(arena, struct document);
    size_t buckets = 16;
    VEC(struct doc_line) lines = { 0 };
    struct str line;

    *doc = (struct document){ arena, str(""), text };

    for (struct str rest = doc->text; str_split(&rest, '\n', &line);)
        PUSH(arena, lines,
             (struct doc_line){ (uint32_t)(line.ptr - doc->text.ptr), line_hash(line) });
    doc->line_count = lines.len;
    PUSH(arena, lines, (struct doc_line){ .start = (uint32_t)doc->text.len });
    doc->lines = lines.at;

    while (buckets < doc->line_count)
        buckets *= 2;
    doc->buckets = NEW_ARRAY(arena, struct doc_bucket, buckets);
    doc->bucket_mask = buckets - 1;
    for (size_t i = doc->line_count; i--;) {
        struct doc_bucket *bucket = &doc->buckets[doc->lines[i].hash & doc->bucket_mask];

        doc->lines[i].next = bucket->first;
        bucket->first = (uint32_t)i + 1;
        bucket->count++;
    }
    return doc;
}

const struct document *doc_new(struct arena *arena, struct str content)
{
    struct document *doc = doc_of_text(arena, utf8_without_bom(content));

    doc->bom = str_slice(content, 0, content.len - doc->text.len);
    return doc;
}

struct str doc_lines(const struct document *doc, struct span lines)
{
    return str_slice(doc->text, doc->lines[lines.start].start, doc->lines[lines.end].start);
}

bool doc_is_crlf(const struct document *doc)
{
    for (size_t line = 0; line < doc->line_count; line++)
        if (doc_ending(doc, line).len == 1 || str_has(doc_line(doc, line), "\r"))
            return false;
    return doc->line_count && doc_ending(doc, 0).len;
}

struct str doc_ending(const struct document *doc, size_t line)
{
    struct str whole = doc_lines(doc, (struct span){ line, line + 1 });

    return str_from(whole, whole.len - (str_ends(whole, "\r\n") ? 2 : str_ends(whole, "\n")));
}

struct str doc_line(const struct document *doc, size_t line)
{
    return str_slice(doc->text, doc->lines[line].start,
                     doc->lines[line + 1].start - doc_ending(doc, line).len);
}

const char *doc_ending_near(const struct document *doc, size_t line)
{
    if (!doc->line_count)
        return "\n";
    line = MIN(line, doc->line_count - 1);
    if (line && !doc_ending(doc, line).len)
        line--;
    return doc_ending(doc, line).len == 2 ? "\r\n" : "\n";
}

size_t doc_line_of(const struct document *doc, size_t offset)
{
    size_t low = 0, high = doc->line_count;

    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;

        if (doc->lines[middle].start <= offset)
            low = middle;
        else
            high = middle;
    }
    return low;
}

struct lines split_lines(struct arena *arena, struct str text)
{
    struct lines lines = { 0 };

    for (struct str line; str_split(&text, '\n', &line);) {
        line.len -= str_ends(line, "\r");
        PUSH(arena, lines, line);
    }
    return lines;
}

struct lines split_pieces(struct arena *arena, struct str text)
{
    struct lines pieces = split_lines(arena, text);

    if (!pieces.len || str_ends(text, "\n"))
        PUSH(arena, pieces, str(""));
    else /* a CR at the very end is no line ending */
        LAST(pieces).len += str_ends(text, "\r");
    return pieces;
}

struct str join_lines(struct arena *arena, struct lines lines)
{
    struct buf text = buf_new(arena);

    EACH(line, lines) {
        if (line != lines.at)
            buf_putc(&text, '\n');
        buf_add(&text, *line);
    }
    return buf_str(&text);
}

struct str with_lf(struct arena *arena, struct str text)
{
    return str_replace(arena, text, "\r\n", "\n");
}

struct str with_crlf(struct arena *arena, struct str text)
{
    return str_replace(arena, with_lf(arena, text), "\n", "\r\n");
}

static int by_start(const void *left, const void *right)
{
    const struct splice *a = left, *b = right;

    if (a->start != b->start)
        return a->start > b->start ? 1 : -1;
    if (a->end != b->end)
        return a->end > b->end ? 1 : -1;
    return (a->number > b->number) - (a->number < b->number);
}

const struct splice *splices_sort(struct splices *splices)
{
    if (splices->len > 1)
        qsort(splices->at, splices->len, sizeof(struct splice), by_start);
    for (size_t i = 1; i < splices->len; i++)
        if (splices->at[i].start < splices->at[i - 1].end)
            return &splices->at[i];
    return NULL;
}

struct str doc_apply(const struct document *doc, const struct splices *splices)
{
    struct buf out = buf_new(doc->arena);
    size_t copied = 0;

    buf_reserve(&out, doc->bom.len + doc->text.len);
    buf_add(&out, doc->bom);
    EACH(splice, *splices) {
        buf_add(&out, str_slice(doc->text, copied, splice->start));
        buf_add(&out, splice->replacement);
        copied = splice->end;
    }
    buf_add(&out, str_from(doc->text, copied));
    return buf_str(&out);
}
