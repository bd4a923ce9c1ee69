#include "transcript/transcript.h"

#include "transcript/rebuild.h"

static bool has_role(const cJSON *message, const char *role)
{
    return same(json_get_string(message, "role"), role);
}

static bool is_broken_off(const cJSON *message)
{
    const char *reason = json_get_string(message, "stopReason");

    return same(reason, "error") || same(reason, "aborted");
}

struct str message_text(struct arena *arena, const cJSON *message, const char *type)
{
    struct buf joined = buf_new(arena);
    struct str first = str("");

    JSON_EACH(block, json_get(message, "content")) {
        struct str text = str(json_get_string(block, type));

        if (!first.len) {
            first = text;
        } else if (text.len) {
            if (!joined.len)
                buf_add(&joined, first);
            buf_add(&joined, text);
        }
    }
    return joined.len ? buf_str(&joined) : first;
}

static bool read_state(struct arena *arena, const cJSON *message, struct turn_state *state)
{
    static const char *const fields[] = { "textSignature", "thoughtSignature",
                                          "thinkingSignature" };
    struct visible visible = { message_text(arena, message, "text") };
    const cJSON *content = json_get(message, "content");

    *state = (struct turn_state){ 0 };
    JSON_EACH(block, content)
        if (same(json_get_string(block, "type"), "toolCall"))
            visible_add_call(&visible, json_get_string(block, "name"),
                             json_get(block, "arguments"));
    JSON_EACH(block, content)
        for (size_t i = 0; i < COUNT(fields); i++)
            if (json_get(block, fields[i]) &&
                state_decode(arena, json_get_string(block, fields[i]), visible, state))
                return state->complete && !is_broken_off(message);
    return false;
}

/* pi's result for the call `id` of `message`. */
static struct outcome find_result(const cJSON *message, const char *id)
{
    for (message = message->next; message && !has_role(message, "assistant");
         message = message->next)
        if (same(json_get_string(message, "toolCallId"), id))
            return (struct outcome){ .content = json_get(message, "content"),
                                     .failed = json_get_bool(message, "isError") };
    return (struct outcome){ 0 };
}

static void add_progress(struct arena *arena, struct entry *entry, const cJSON *message,
                         const struct turn_state *progress)
{
    EACH(step, progress->steps) {
        struct outcome outcome = step->text ? (struct outcome){ step->text, .failed = step->failed }
                                            : find_result(message, step->id);

        if (step->call < entry->calls.len)
            PUSH(arena, entry->calls.at[step->call].outcomes, outcome);
        entry->blocked |= (step->changes && outcome.failed) || (!outcome.text && !outcome.content);
    }
    entry->state.next_call = progress->next_call;
    entry->state.next_part = progress->next_part;
    entry->state.dropped = progress->dropped;
    entry->state.answer_tag = progress->answer_tag;
    for (size_t i = 0; i < entry->calls.len; i++)
        entry->calls.at[i].unfinished = i >= progress->next_call;
}

static bool has_calls_left(const struct entry *entry)
{
    return entry->state.complete && !entry->state.dropped && !entry->blocked &&
           entry->state.next_call < entry->calls.len;
}

/* The assistant message that follows `message` with only results between, or NULL. */
static const cJSON *sequel_of(const cJSON *message)
{
    do
        message = message->next;
    while (message && (has_role(message, "toolResult") || has_role(message, "system")));
    return has_role(message, "assistant") ? message : NULL;
}

/*
 * Reads a reply from its turn state and returns its last message. NULL if a
 * part of it was edited or damaged, since only pi's messages then tell what ran.
 */
static const cJSON *read_own_reply(struct arena *arena, const cJSON *message, struct entry *entry)
{
    size_t origin = entry->state.markup_count;
    struct turn_state progress;

    entry->text = entry->state.raw;
    JSON_EACH(call, entry->state.native_calls)
        PUSH(arena, entry->written,
             (struct written_call){ json_get_string(call, "id"), json_get_string(call, "name"),
                                    json_get_string(call, "arguments"), origin++ });
    EACH(planned, entry->state.calls)
        PUSH(arena, entry->calls, (struct past_call){ *planned });
    add_progress(arena, entry, message, &entry->state);

    for (const cJSON *next = message; has_calls_left(entry) && (next = sequel_of(next));) {
        if (is_broken_off(next))
            continue;
        if (!read_state(arena, next, &progress))
            return same(json_get_string(next, "provider"), json_get_string(message, "provider"))
                       ? NULL
                       : message;
        if (!progress.continues)
            break;
        add_progress(arena, entry, next, &progress);
        message = next;
    }
    return message;
}

static void rebuild_reply(struct arena *arena, const struct toolset *toolset, struct entry *entry)
{
    const cJSON *message = entry->message;

    entry->broken_off = is_broken_off(message);
    entry->text = same(json_get_string(message, "stopReason"), "error")
                      ? str("")
                      : message_text(arena, message, "text");
    JSON_EACH(block, entry->broken_off ? NULL : json_get(message, "content")) {
        if (!same(json_get_string(block, "type"), "toolCall"))
            continue;

        struct past_call call = { .planned.origin = NOT_FOUND };
        struct written_call written = { .origin = entry->written.len };
        struct outcome outcome = find_result(message, json_get_string(block, "id"));

        if (rebuild_call(arena, toolset, block, &written, &call.planned.header)) {
            call.planned.origin = written.origin;
            PUSH(arena, entry->written, written);
        } else {
            const cJSON *notice = json_get(block, "arguments");

            outcome = (struct outcome){ json_get_string(notice, "summary"),
                                        .failed = json_get_bool(notice, "failed") };
        }
        PUSH(arena, call.outcomes, outcome);
        PUSH(arena, entry->calls, call);
    }
}

static const cJSON *read_reply(struct arena *arena, const struct toolset *toolset,
                               const cJSON *message, struct entry *entry)
{
    const cJSON *last = NULL;

    if (read_state(arena, message, &entry->state) && !entry->state.continues)
        last = read_own_reply(arena, message, entry);
    if (last)
        return last;

    struct turn_state request = entry->state, sequel;

    *entry = (struct entry){
        .message = message,
        .state = { request.run, request.lead, request.environment, request.surveyed,
                   .continues = request.continues },
    };
    rebuild_reply(arena, toolset, entry);
    if (request.continues && request.calls_left &&
        !(read_state(arena, sequel_of(message), &sequel) && sequel.continues))
        PUSH(arena, entry->calls,
             (struct past_call){ { "[the later calls of that reply]", NOT_FOUND },
                                 .unfinished = true });
    return message;
}

struct transcript transcript_read(struct arena *arena, const struct toolset *toolset,
                                  const cJSON *messages)
{
    struct transcript transcript = { 0 };
    double start = 0;

    for (const cJSON *message = json_first(messages); message; message = message->next) {
        struct entry entry = { message, .from_user = has_role(message, "user") };

        /* A failed attempt that pi retried was no part of any later request. */
        if (!entry.from_user &&
            (!has_role(message, "assistant") || (is_broken_off(message) && sequel_of(message))))
            continue;
        if (!entry.from_user) {
            size_t tokens = json_get_count(json_get(message, "usage"), "totalTokens");

            /* A reply that is older than the summary before it counted what has been cut since. */
            bool current = json_get_number(message, "timestamp", 0) >= start;

            message = read_reply(arena, toolset, message, &entry);
            if (tokens && current && !entry.state.continues)
                transcript.context_tokens = tokens;
        }
        if (!transcript.entries.len)
            start = json_get_number(message, "timestamp", 0);
        PUSH(arena, transcript.entries, entry);
    }
    return transcript;
}

const struct entry *transcript_pending(const struct transcript *transcript, const char *run)
{
    const struct entry *last = transcript->entries.len ? &LAST(transcript->entries) : NULL;

    return last && has_calls_left(last) && same(last->state.run, run) ? last : NULL;
}
