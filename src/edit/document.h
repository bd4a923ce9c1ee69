/* A text file as indexed lines, and changes to it that keep every other byte. */
#pragma once

#include "base/buf.h"

struct lines {
    struct str *at; /* without their endings */
    size_t len, cap;
};

/* A range of lines or bytes, counted from 0. `end` is exclusive. */
struct span {
    size_t start, end;
};

struct spans {
    struct span *at;
    size_t len, cap;
};

struct doc_line {
    uint32_t start;
    uint32_t hash; /* of the trimmed line */
    uint32_t next; /* one more than the next line in the same bucket, or 0 */
};

struct doc_bucket {
    uint32_t first, count; /* `first` is a line's index plus one, or 0 */
};

struct document {
    struct arena *arena;
    struct str bom, text;   /* the file's bytes are `bom`, then `text` */
    struct doc_line *lines; /* with one more at the end, which starts at the text's end */
    size_t line_count;
    struct doc_bucket *buckets;
    size_t bucket_mask;
};

/* Replaces the bytes of `text` from `start` to `end`. */
struct splice {
    size_t start, end;
    struct str replacement;
    size_t number; /* of the block or hunk that asked for it, from 1 */
};

struct splices {
    struct splice *at;
    size_t len, cap;
};

/* `content` is borrowed, and under 4 GiB. */
const struct document *doc_new(struct arena *arena, struct str content);

/* As doc_new(), for text without a BOM. */
struct document *doc_of_text(struct arena *arena, struct str text);

/* Whole lines, with their endings. */
struct str doc_lines(const struct document *doc, struct span lines);

/* Whether there are line endings, and each is CRLF, and no other CR. */
bool doc_is_crlf(const struct document *doc);

/* A line without its ending, and its ending: LF, CRLF, or nothing for an unfinished last line. */
struct str doc_line(const struct document *doc, size_t line);
struct str doc_ending(const struct document *doc, size_t line);

/* The ending that a new line should get near `line`; never empty. */
const char *doc_ending_near(const struct document *doc, size_t line);

size_t doc_line_of(const struct document *doc, size_t offset);

uint32_t line_hash(struct str line);

/* Splits at LF or CRLF. A final ending adds no empty line. */
struct lines split_lines(struct arena *arena, struct str text);

/* As split_lines(), but the text after the last line ending is always an item, even if empty. */
struct lines split_pieces(struct arena *arena, struct str text);

/* With LF between the lines, and none after the last. */
struct str join_lines(struct arena *arena, struct lines lines);

/* Terminated copies of `text` with all endings of one kind. */
struct str with_lf(struct arena *arena, struct str text);
struct str with_crlf(struct arena *arena, struct str text);

static inline struct str splice_old_text(const struct document *doc, const struct splice *splice)
{
    return str_slice(doc->text, splice->start, splice->end);
}

/* Sorts the splices. If two overlap, returns the later one; otherwise NULL. */
const struct splice *splices_sort(struct splices *splices);

/* The whole file with the sorted splices applied. */
struct str doc_apply(const struct document *doc, const struct splices *splices);
