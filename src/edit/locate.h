/* Finding the model's lines in a file. No match is ever accepted whose text differs. */
#pragma once

#include "edit/document.h"

/* From the strictest to the loosest. */
enum match {
    MATCH_NONE,
    MATCH_EXACT,    /* whole lines */
    MATCH_PART,     /* starts or ends inside a line, but not inside a word */
    MATCH_LOOSE,    /* whole lines, but for the white space around each */
    MATCH_NUMBERED, /* after removing copied line numbers that agree with the file */
};

extern const char *const match_names[];

struct places {
    enum match match;
    VEC(size_t) starts; /* in order: byte offsets for MATCH_PART, otherwise lines */
};

/* What is searched for is never empty. Each search stops at `most` places. */

/* Finds `search` as whole lines from the line `from` on, exactly or else loosely. */
struct places locate_lines(const struct document *doc, struct lines search, size_t from,
                           size_t most);

/* Finds `text` anywhere; with `whole_words`, not where it would split one. */
struct places locate_text(const struct document *doc, struct str text, bool whole_words,
                          size_t most);

/* Whether `search` stands at `line`. */
bool lines_stand_at(const struct document *doc, struct lines search, size_t line, bool exactly);

/* Appends "lines 3, 9 and 12" or the like. */
void describe_places(struct buf *out, const struct document *doc, const struct places *places);

/* Appends the lines of the file that are most like `search`, with their numbers. */
void describe_closest(struct buf *out, const struct document *doc, struct lines search);
