/*
 * Every key of the spec. The loader checks against these tables, and the C
 * tables, the JSON Schema and the key reference are all written from them.
 */
#pragma once

#include <stdbool.h>

enum kind {
    KIND_TEXT,
    KIND_PROSE, /* text, less the white space at its end */
    KIND_NAME,
    KIND_BOOL,
    KIND_NUMBER,
    KIND_CHOICE,
    KIND_OBJECT,
    KIND_ANY,
};

enum plurality {
    ONE,
    MANY,
    BY_NAME, /* a mapping whose keys the author chooses */
};

/* Any number of the spec fits a 32-bit size_t, even when doubled. */
#define LARGEST_NUMBER 1e9

struct key {
    const char *name;
    enum kind kind;
    const char *doc;
    enum plurality plurality;
    bool required;
    bool may_be_empty; /* "" is a value of this KIND_TEXT key */
    bool needs_item;   /* [] is not a value of this list */
    double least;      /* the smallest value of a KIND_NUMBER key */
    double most;       /* its largest; 0 stands for LARGEST_NUMBER */
    bool unlinked;     /* has no field in the C tables */
    const char *field; /* the C field, where it differs from `name` */
    const struct shape *shape;
    const char *choices, *prefix; /* separated by spaces; how their C constants start */
    const char *placeholders;     /* those that the text may use, separated by spaces */
};

struct shape {
    const char *name;       /* of its C struct too */
    const char *shorthand;  /* the key that a bare value stands for */
    const struct key *keys; /* ends at a NULL name */
};

#define EACH_KEY(key, shape) for (const struct key *(key) = (shape)->keys; (key)->name; (key)++)

/* The files beside spec/tools/. */
enum part {
    PART_SYNTAXES,
    PART_PI,
    PART_PROMPT,
    PART_ERRORS,
    PART_MODELS,
    PART_EDITS,
    PART_EXPLORE,
    PART_SETUP,
    PART_COMMANDS,
    PART_LOGS,
    PART_JOBS,
    PART_RESUME,
    PART_READS,
    PART_MENTIONS,
    PART_SHELL,
    PART_MESSAGES,
    PART_COUNT,
};

struct part_file {
    const char *name;
    const struct shape *shape;
};

/* Each key of `mistakes_shape` becomes the message whose id is this prefix and the key. */
#define MISTAKE_PREFIX "mistake_"

extern const struct shape tool_shape, mistakes_shape;
extern const struct part_file part_files[PART_COUNT];

struct handler_info {
    const char *name, *required_args, *optional_args, *pi_tools, *doc;
};

/* NULL for an unknown or NULL name. */
const struct handler_info *handler_named(const char *name);
