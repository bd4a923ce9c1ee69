/* A text file as indexed lines, and changes to it that keep every other byte. */
#pragma once

#include "base/buf.h"
#include "edit/sieve.h"

struct lines {
    struct str *at; /* without their endings */
    size_t len, cap;
};

struct doc_line {
    uint32_t start;
    uint32_t hash; /* of the line less the white space around it */
    uint32_t next; /* one more than the next line in the same bucket, or 0 */
};

struct doc_bucket {
    uint32_t first, count; /* `first` counts like `next` */
};

struct document {
    struct arena *arena;
    struct str bom, text;   /* the file is the one, then the other */
    struct doc_line *lines; /* with one more at the end, which starts at the text's end */
    size_t line_count;
    struct doc_bucket *buckets;
    size_t bucket_mask;
    struct sieve *sieve; /* over `text`; it changes even where the document is const */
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
void doc_init(struct document *doc, struct arena *arena, struct str content);

/* A line without its ending, and its ending: LF, CRLF, or nothing for an unfinished last line. */
struct str doc_line(const struct document *doc, size_t line);
struct str doc_ending(const struct document *doc, size_t line);

/* The ending that a new line should get near `line`; never empty. */
const char *doc_ending_near(const struct document *doc, size_t line);

size_t doc_line_of(const struct document *doc, size_t offset);

uint32_t line_hash(struct str line);

/* Splits at LF or CRLF. A final ending adds no empty line. */
struct lines split_lines(struct arena *arena, struct str text);

/* pi's read shows a file's BOM, so a model may copy it as the start of the first line. */
struct str doc_without_bom(const struct document *doc, struct str text);

/* `text` with the line endings that the document has near `line`. */
struct str doc_adapt(const struct document *doc, size_t line, struct str text);

/* Sorts the splices. If two overlap, returns the later one; otherwise NULL. */
const struct splice *splices_sort(struct splices *splices);

/* The whole file with the sorted splices applied. */
struct str doc_apply(const struct document *doc, const struct splices *splices);
