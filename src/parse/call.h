/* One tool call as the model wrote it, in whichever syntax. */
#pragma once

#include "spec/toolset.h"

/* Why a call might not mean what it seems to. */
enum doubt {
    DOUBT_NONE,
    /* These stop only a call that changes something. */
    DOUBT_QUOTED,
    DOUBT_THINKING,
    DOUBT_OPEN_ENDED, /* its values are whole, but more may have been meant to follow */
    /* These stop any call that goes to pi. */
    DOUBT_CUT,
    DOUBT_UNCLOSED,  /* `culprit` is the parameter */
    DOUBT_MALFORMED, /* `culprit` says what is wrong with the JSON */
};

struct call {
    const struct tool *tool; /* NULL if no tool has this name */
    const char *name, *syntax;
    cJSON *args;      /* as written: aliases and repeated keys included. NULL if unreadable */
    bool from_markup; /* the values are text from between tags, not JSON */
    enum doubt doubt;
    const char *culprit;
};

/* Keeps the gravest doubt. */
void call_doubt(struct call *call, enum doubt doubt, const char *culprit);

/* Sets `name` and `tool`, looking past a namespace such as "functions.". */
void call_name(struct call *call, struct arena *arena, const struct toolset *toolset,
               struct str name);

/* Sets `args` from JSON text, or a doubt if that cannot be read. */
void call_parse_args(struct call *call, struct arena *arena, struct str json);

/* Reads {"name": …, "arguments": …} and its relatives. False if it has no such shape. */
bool call_from_json(struct call *call, struct arena *arena, const struct toolset *toolset,
                    const cJSON *object);

/* For JSON that cannot be parsed: finds the tool's name near its start, and sets the doubt. */
bool call_from_broken_json(struct call *call, struct arena *arena, const struct toolset *toolset,
                           struct str text);
