/* One tool call as the model wrote it, in whichever syntax. */
#pragma once

#include "spec/toolset.h"

/*
 * A doubt is a reason, found while parsing, why the model may not have meant a call as it was read.
 * Later values are more serious. (edit/suspect.h judges the new text of a well-formed call.)
 */
enum doubt {
    DOUBT_NONE,
    /* These doubts block a call that changes something; a read-only call still runs. */
    DOUBT_FENCED, /* in a fence that ends the reply, as some models write all their calls */
    DOUBT_QUOTED,
    DOUBT_THINKING,
    DOUBT_OPEN_ENDED, /* the closing tag is missing, and more parameters may have been meant */
    /* These doubts block every call that would go to pi. */
    DOUBT_CUT,
    DOUBT_UNCLOSED,  /* `culprit` is the parameter */
    DOUBT_MALFORMED, /* `culprit` says what is wrong with the JSON */
    DOUBT_UNREAD,    /* a marker starts a call, but what follows cannot be parsed */
};

/* Leniencies: the syntax errors that the parser tolerates. `translate --explain` names them. */
#define CALL_LENIENCIES(X)                                                                         \
    X(ATTRIBUTES, attributes)           /* <read_file path="a"/> */                                \
    X(JSON_ARGUMENTS, json_arguments)   /* <read_file>{"path": "a"}</read_file> */                 \
    X(FLAT_JSON, flat_json)             /* {"name": "read_file", "path": "a"} */                   \
    X(STRAY_BRACE, stray_brace)         /* <read_file>{"path": "a"}}</read_file> */                \
    X(ENCODED_TWICE, encoded_twice)     /* "{\"path\": \"a\"}" */                                  \
    X(NAME_TAG, name_tag)               /* <tool_name>read_file</tool_name><path>a</path> */       \
    X(NAMESPACE, namespace)             /* functions.read_file, or ReadFile */                     \
    X(BARE_TEXT, bare_text)             /* <read_file>a</read_file> */                             \
    X(UNKNOWN_WRAPPER, unknown_wrapper) /* <read_file><args><path>a</path></args></read_file> */   \
    X(OUTER_WRAPPER, outer_wrapper)     /* <calls><read_file>...</read_file></calls> */            \
    X(WRAPPED_VALUE, wrapped_value)     /* <path><![CDATA[a]]></path> */                           \
    X(OTHER_CLOSER, other_closer)       /* <path>a</file_path>, or <read_file>...</invoke> */      \
    X(UNCLOSED_VALUE, unclosed_value)   /* <read_file><path>a</read_file> */                       \
    X(UNCLOSED_CALL, unclosed_call)     /* <read_file><path>a</path> */                            \
    X(FENCED, fenced)                   /* the call is in a code fence */

#define LENIENCY_BIT(constant, name) CALL_BIT_##constant,
#define LENIENCY_FLAG(constant, name) CALL_LENIENT_##constant = 1 << CALL_BIT_##constant,
enum { CALL_LENIENCIES(LENIENCY_BIT) };
enum call_leniency { CALL_LENIENCIES(LENIENCY_FLAG) };
#undef LENIENCY_BIT
#undef LENIENCY_FLAG

struct call {
    const struct tool *tool; /* NULL if no tool has this name */
    const char *name, *syntax;
    cJSON *args;            /* as written: aliases and repeated keys included. NULL if unreadable */
    bool from_markup;       /* the values are text from between tags, not JSON */
    size_t attribute_count; /* this many of the first `args` were attributes, already decoded */
    unsigned leniencies;    /* the flags of enum call_leniency */
    enum doubt doubt;
    const char *culprit;
};

struct calls {
    struct call *at;
    size_t len, cap;
};

/* Whether `value` is one of `args`, and was an attribute. */
bool call_has_attribute(const struct call *call, const cJSON *value);

/* The names of its leniencies, with commas between them. */
const char *call_leniency_names(struct arena *arena, const struct call *call);

/* Sets the call's `doubt` and `culprit`, unless it has a more serious doubt already. */
void call_doubt(struct call *call, enum doubt doubt, const char *culprit);

/* Sets `name` and `tool`, ignoring the name's case and any namespace or token attached to it. */
void call_name(struct call *call, struct arena *arena, const struct toolset *toolset,
               struct str name);

/* Sets `args`, after removing wrappers such as {"arguments": ...} and double encoding. */
void call_take_args(struct call *call, struct arena *arena, cJSON *args);

/* Sets `args` from JSON text, or a doubt if that cannot be read. */
void call_parse_args(struct call *call, struct arena *arena, struct str json);

/* Reads {"name": …, "arguments": …} and its relatives. False if it has no such shape. */
bool call_from_json(struct call *call, struct arena *arena, const struct toolset *toolset,
                    const cJSON *object);

/* For JSON that cannot be parsed: finds the tool's name near its start, and sets the doubt. */
bool call_from_broken_json(struct call *call, struct arena *arena, const struct toolset *toolset,
                           struct str text);
