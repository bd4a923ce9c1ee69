/*
 * Where a change fits a file. The strictest way that finds anything decides,
 * and none accepts other words: there is no matching by similarity.
 */
#pragma once

#include "edit/change.h"
#include "edit/locate.h"

/* The normalized forms of the file that a search tries, in order. Each is built on first use. */
enum normal_form {
    NORMAL_LF,    /* CRLF is LF */
    NORMAL_PLAIN, /* and look-alike characters are ASCII */
    NORMAL_DENSE, /* and there are no blank lines */
    NORMAL_COUNT,
};

struct normalized {
    const struct document *doc;
    VEC(size_t) origins; /* NORMAL_DENSE: the file's number for each line */
};

/* To start, set `doc` and leave the other fields zero. */
struct matcher {
    const struct document *doc;
    struct normalized forms[NORMAL_COUNT];
};

struct matches {
    struct spans spans; /* of lines; with `part`, of bytes */
    bool part;
    unsigned leniencies;
};

/*
 * Finds up to `most` places, from the line `from` on, for a change that searches
 * for something. Line numbers that the model copied are stripped from `change`.
 */
struct matches match_change(struct matcher *matcher, struct change *change, size_t from,
                            size_t most);

/* The line on which a match starts. */
size_t match_line(const struct document *doc, const struct matches *matches, size_t index);

/* The lines of a change as running text, with LF between them. */
struct str change_old_text(struct arena *arena, const struct change *change);
struct str change_new_text(struct arena *arena, const struct change *change);
