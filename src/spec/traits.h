/* The types of parameters, and all that the code must know of each. See docs/spec.md. */
#pragma once

#include <stdbool.h>

// clang-format off
#define TYPES(X) \
    X(STRING, string) X(PATH, path) X(BOOL, bool) X(INT, int) X(ENUM, enum) X(LIST, list) \
    X(CHECKLIST, checklist) X(TEXT, text) X(DIFF, diff) X(SNIPPET, snippet) X(COMMAND, command) \
    X(PROSE, prose) X(JSON, json) X(WORDS, words) X(BATCH, batch)
// clang-format on

#define TYPE_CONSTANT(constant, name) TYPE_##constant,
enum type { TYPES(TYPE_CONSTANT) };
#undef TYPE_CONSTANT

/* What is cut from the edges of the text between two tags. */
enum trim { TRIM_SPACE, TRIM_FIRST_NEWLINE, TRIM_BOTH_NEWLINES };

struct type_traits {
    const char *schema_type; /* in a JSON Schema */
    enum trim trim;
    bool body;       /* it may hold any tag, so its end takes care to find */
    bool verbatim;   /* a file's own text, in which only the last closing tag that fits is the real
                        one */
    bool whole_file; /* nothing in it shows where it ends, and even an empty one is a value */
    bool no_tags;    /* any tag in it ends it */
    bool lines;      /* not a body, yet it may take several lines */
    bool fenced;     /* a code fence around it is no part of it */
    bool structure;  /* it is read as JSON */
    bool wrapper;    /* its tags also serve as wrappers, as in <files><file><path> */
};

extern const struct type_traits type_traits[];

#define TRAITS(param) (type_traits[(param)->type])
