/* A YAML file as a tree that remembers where everything was written. */
#pragma once

#include "diag.h"

enum node_kind {
    NODE_NULL, /* no value, or one that has already been reported as wrong */
    NODE_SCALAR,
    NODE_LIST,
    NODE_MAP,
};

struct node {
    enum node_kind kind;
    struct place place, key_place;
    const char *key;  /* in a map */
    const char *text; /* of a scalar */
    bool plain;       /* written without quotes */
    bool reported;
    VEC(struct node) items;
};

/* NULL, with errors in `diag`, if the source is not one well-formed document. */
struct node *node_parse(struct diag *diag, const struct source *source);

/* These take NULL for `map`. node_get() never returns NULL: what is absent is a NODE_NULL. */
const struct node *node_get(const struct node *map, const char *key);
const char *node_text(const struct node *map, const char *key);
bool node_has(const struct node *map, const char *key);
bool node_flag(const struct node *map, const char *key);
bool node_lists(const struct node *map, const char *key, const char *text);

/* The first item of `list` whose `name` is `name`, or NULL. */
const struct node *node_named(const struct node *list, const char *name);

#define EACH_NODE(item, map, key) EACH(item, node_get(map, key)->items)
