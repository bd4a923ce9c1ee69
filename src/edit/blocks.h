/* Reading a diff of SEARCH/REPLACE blocks. */
#pragma once

#include "edit/document.h"

/* What stands between a start and an end marker, one of its lines being the divider. */
struct blocks {
    struct lines *at;
    size_t len, cap;
};

/* False, with the reason for the model in `error`, unless every line is accounted for. */
bool blocks_parse(struct arena *arena, struct str diff, struct blocks *blocks, struct buf *error);

/* The number of "=" if the line could be a divider, else 0. */
size_t divider_len(struct str line);

#define TAUGHT_DIVIDER "======="

/* Appends a block in the form that the model is taught. */
void blocks_write(struct buf *out, struct str search, struct str replace);
