/* A change as the model asked for it, in whichever form, and what may be wrong with one. */
#pragma once

#include "edit/document.h"

#define MAX_CHANGES 2000

enum change_form {
    FORM_BLOCK, /* SEARCH and REPLACE: whole lines, or failing that a part of one */
    FORM_HUNK,  /* of a patch: whole lines, below the hunk before */
    FORM_TEXT,  /* old and new text, which may start and end anywhere between words */
};

struct new_line {
    struct str text;
    size_t peer; /* the searched line whose place it takes, or NOT_FOUND */
    bool kept;   /* it repeats that line, whose bytes stay */
};

struct new_lines {
    struct new_line *at;
    size_t len, cap;
};

/* As the `line` of an insertion. */
#define LINE_AFTER_LAST (NOT_FOUND - 1)

struct change {
    enum change_form form;
    struct lines search, replace;
    size_t line; /* where the model says that it starts, from 1; or 0 */

    /* FORM_TEXT. */
    struct str old_text, new_text;
    bool everywhere;

    /* FORM_HUNK. */
    struct new_lines marked; /* `replace`, with the unchanged lines known */
    struct lines anchors;    /* the text of its @@ lines */
    bool at_end;
    bool old_unfinished, new_unfinished; /* "\ No newline at end of file" */
};

struct changes {
    struct change *at;
    size_t len, cap;
};

/* Text that is to take the place of `before` in `file`, which is empty if there is none yet. */
struct new_text {
    const char *path;
    const struct document *file;
    struct str before, after;
    bool whole;              /* it is the whole file */
    struct str above, below; /* the rest of the file, if the place of `before` is known */
};

/* The inexact matches and repairs that placing a change needed. The model is told of each. */
enum edit_leniency {
    EDIT_LENIENT_INDENTATION = 1 << 0,
    EDIT_LENIENT_NUMBERS = 1 << 1,
    EDIT_LENIENT_LOOKALIKES = 1 << 2,
    EDIT_LENIENT_BLANK_LINES = 1 << 3,
    EDIT_LENIENT_ENTITIES = 1 << 4,
    EDIT_LENIENT_LINE_HINT = 1 << 5,
    EDIT_LENIENT_END_MARKER = 1 << 6,
    EDIT_LENIENT_ANCHOR = 1 << 7,
    EDIT_LENIENT_CRLF = 1 << 8,
    EDIT_LENIENT_BOM = 1 << 9,
    EDIT_LENIENT_NEIGHBOURS = 1 << 10,
};

enum edit_error_code {
    EDIT_ERROR_NONE,

    /* Errors in the text of a diff. */
    EDIT_ERROR_NO_BLOCK,
    EDIT_ERROR_NO_DIVIDER,
    EDIT_ERROR_NO_END_MARKER,
    EDIT_ERROR_LINES_AFTER_END,
    EDIT_ERROR_STRAY_MARKER,

    /* Errors in the text of a patch. */
    EDIT_ERROR_ENVELOPE,
    EDIT_ERROR_NO_FILE,
    EDIT_ERROR_NO_PATH,
    EDIT_ERROR_UNKNOWN_HEADER,
    EDIT_ERROR_STRAY_LINE,
    EDIT_ERROR_NEEDS_PLUS,
    EDIT_ERROR_OTHER_FILE,

    /* Errors in how a change fits the file. These come last; see edit_error_depends_on_file(). */
    EDIT_ERROR_UNCLEAR_DIVIDER,
    EDIT_ERROR_NO_MATCH,
    EDIT_ERROR_NO_MATCH_BELOW,
    EDIT_ERROR_SEVERAL_PLACES,
    EDIT_ERROR_EMPTY_SEARCH,
    EDIT_ERROR_NO_SUCH_LINE,
    EDIT_ERROR_OVERLAP,
    EDIT_ERROR_TOO_MANY,
    EDIT_ERROR_NO_CHANGE,
};

/* Whether the error lies in how the change fits the file, rather than in how it is written. */
static inline bool edit_error_depends_on_file(enum edit_error_code code)
{
    return code >= EDIT_ERROR_UNCLEAR_DIVIDER;
}

struct edit_error {
    enum edit_error_code code;
    enum change_form form;
    size_t number, other; /* of the changes concerned, from 1 */
    size_t line;          /* of the diff, the patch or the file, from 1 */
    struct spans places;  /* the file's lines that fit */
    struct lines search;  /* what was not found */
};
