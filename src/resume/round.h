/* One round of a stored task: a reply, and all that came back before the next. */
#pragma once

#include "resume/content.h"
#include "resume/stored_call.h"

struct round_call {
    struct pi_call call;     /* without a name if the tool only shows text */
    const struct tool *tool; /* Cline's; NULL if the spec has none of that name */
    const char *stored_id;   /* NULL for a call in the reply's text */
    size_t batch_len;        /* of the first of the calls made from one stored call; else 0 */
    bool answered;
    struct gathered result;
};

struct round {
    struct arena *arena;
    const struct toolset *toolset;
    struct gathered thinking, words; /* of the reply */
    VEC(struct round_call) calls;
    struct gathered typed;   /* by the user */
    struct gathered context; /* for the model alone, such as a file that the user mentioned */
};

struct round round_new(struct arena *arena, const struct toolset *toolset);

/* With `has_markup`, calls in the text count, unless the reply has native ones. */
void round_read_reply(struct round *round, const cJSON *content, bool has_markup);

/* Sorts a message of the user's role into results, `typed` and `context`. */
void round_read_response(struct round *round, const cJSON *content);
