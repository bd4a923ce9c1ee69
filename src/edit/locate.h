/* Finding the model's lines in a file. No match is ever accepted whose text differs. */
#pragma once

#include "edit/document.h"

enum match {
    MATCH_NONE,
    MATCH_EXACT, /* whole lines */
    MATCH_PART,  /* starts or ends inside a line, but not inside a word */
    MATCH_LOOSE, /* whole lines, but for the white space around each */
};

struct places {
    enum match match;
    VEC(size_t) starts; /* in order: byte offsets for MATCH_PART, otherwise lines */
};

/* What is searched for is never empty. Each search stops at `most` places. */

/* Finds `search` as whole lines from the line `from` on, exactly or else loosely. */
struct places locate_lines(const struct document *doc, struct lines search, size_t from,
                           size_t most);

/* The first line from `from` on at which `search` stands, or NOT_FOUND. */
size_t locate_next(const struct document *doc, struct lines search, size_t from, bool exactly);

/* Finds `text` from the offset `from` on, wherever it splits no word. */
struct places locate_text(const struct document *doc, struct str text, size_t from, size_t most);

/* Whether `search` stands at `line`. */
bool lines_stand_at(const struct document *doc, struct lines search, size_t line, bool exactly);
