/*
 * Long strings of a chat request, sent raw ahead of it. Escaping them in
 * JavaScript, only to unescape them here, would double the cost of a request.
 */
#pragma once

#include "base/json.h"

struct texts {
    struct arena arena;
    struct buf bytes;
    size_t missing; /* how many are still to come */
    bool too_large; /* they are skipped, not kept */
};

/* Forgets what is held, and takes the next `count` bytes of input. */
void texts_expect(struct texts *texts, size_t count);

/* Returns the part of `input` that is not raw text. */
struct str texts_feed(struct texts *texts, struct str input);

/*
 * Puts the text in place of each {"rawBytes": N} in the blocks of `messages`, in
 * order; a NUL follows each text. The memory goes to `arena`. Returns NULL, or why the request
 * cannot be served.
 */
const char *texts_fill_in(struct texts *texts, struct arena *arena, cJSON *messages);
