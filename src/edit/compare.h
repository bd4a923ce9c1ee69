/* Where two lists of lines differ. */
#pragma once

#include "edit/document.h"

/* A run of old lines that gave way to a run of new ones. One of the two may be empty. */
struct difference {
    struct span old, new;
};

struct differences {
    struct difference *at;
    size_t len, cap;
};

/* In order. Past a thousand changed lines, all between the first and the last count as changed. */
struct differences compare_lines(struct arena *arena, struct lines old, struct lines new);

/* Adds the lines of `span` to an ordered list. An empty span stands for the line after it. */
void spans_add(struct arena *arena, struct spans *spans, struct span span);

/* The lines that the sorted splices change, as they are numbered afterwards. */
struct spans changed_lines(const struct document *doc, const struct splices *splices);
