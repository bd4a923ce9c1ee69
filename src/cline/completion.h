/* The chunks of a chat completion, gathered into one reply. */
#pragma once

#include "cline/api_error.h"
#include "net/event.h"
#include "net/sse.h"

/* Pieces that arrive under one index: a native call, or an entry of reasoning_details. */
struct fragment {
    double index;
    const char *id, *name, *type, *format, *signature, *data;
    struct buf text;
};

struct fragments {
    struct fragment *at;
    size_t len, cap;
};

struct completion {
    struct arena *arena;

    /* Called with each piece of text or reasoning as it arrives. */
    void (*on_text)(void *context, struct str text);
    void (*on_reasoning)(void *context, struct str text);
    void *context;

    bool keep_events;

    const char *id, *model, *finish_reason;
    struct buf usage; /* JSON, or empty */
    struct fragments calls, details;
    bool has_output;
    bool ended;   /* by [DONE] or by an error */
    bool cut_off; /* by completion_cut_off() */
    bool failed;
    struct api_error error;

    struct sse sse;
    struct buf events;
    struct buf refusal;
    size_t size; /* of all the output, in bytes */
    char half_pair[sizeof("\\ud83d")];
};

/* The callbacks, `context` and `keep_events` are for the caller to set afterwards. */
void completion_init(struct completion *completion, struct arena *arena);

/* Consumes an event stream, split anywhere. */
void completion_feed(struct completion *completion, struct str bytes);

/* Takes a body that is one JSON value, not a stream. */
void completion_take_whole(struct completion *completion, struct str body);

/* With `keep_events`, emits the chunks that have come since the last time. */
void completion_pass_events(struct completion *completion, struct job *job);

/* Ends the reply here, as if it had run into its limit. A callback may call this. */
void completion_cut_off(struct completion *completion);

/* Whether a finish reason, which may be NULL, says that the reply ran into its output limit. */
bool finish_is_cut(const char *reason);

/* Ends the stream; true if the reply arrived whole, with a finish reason that is clean or cut. */
bool completion_finish(struct completion *completion);

/* A list of {id, name, arguments}. `id_stem` makes ids for calls that came without one. */
cJSON *completion_calls(const struct completion *completion, const char *id_stem);

/* reasoning_details, merged as the service wants them back. */
cJSON *completion_details(const struct completion *completion);
