#include "transcript/file_ops.h"

/* The entry for the pi call `id` of `message`. */
static struct history_entry call_entry(struct arena *arena, const struct message *message,
                                       const char *id)
{
    const struct message *result = message_result(message, id);
    struct content_block call = message_call(message, id);

    if (!result)
        return (struct history_entry){ .output = str(""), .failed = true };

    /*
     * A message has the time at which it began to stream. A call's own start follows from its
     * duration, unless it had company: pi then stamps all results when the last is there.
     */
    bool timed = result->duration_ms >= 0 && result == message + 1 && result[1].from != FROM_TOOL;

    return (struct history_entry){
        .tool = call.name,
        .call_id = id,
        .args = call.arguments,
        .output = message_text(arena, result, BLOCK_TEXT),
        .failed = result->failed,
        .started_ms = timed ? result->timestamp - result->duration_ms : message->timestamp,
        .ended_ms = result->timestamp,
    };
}

static struct history_entry step_entry(struct arena *arena, const struct message *message,
                                       const struct step *step)
{
    struct history_entry entry = call_entry(arena, message, step->text ? NULL : step->id);

    entry.op = step->meta.op;
    entry.saves = step->meta.saves;
    return entry;
}

static struct history_entry user_entry(struct arena *arena, const struct message *message,
                                       long long previous_ms)
{
    struct history_entry entry = { .from_user = true,
                                   .output = message_text(arena, message, BLOCK_TEXT),
                                   .started_ms = previous_ms,
                                   .ended_ms = message->timestamp };

    /* A summary is newer than the messages that compaction kept, but tells of the time before. */
    if (message[1].timestamp)
        entry.ended_ms = MIN(entry.ended_ms, message[1].timestamp);
    return entry;
}

struct file_history transcript_file_history(struct arena *arena,
                                            const struct transcript *transcript,
                                            const struct past_reply *pending)
{
    struct file_history history = { 0 };
    struct turn_state state;

    EACH(message, transcript->messages) {
        bool in_this_reply = pending && message >= pending->first;
        bool is_first = message == transcript->messages.at;

        if (message->from == FROM_USER && !message->added)
            PUSH(arena, history, user_entry(arena, message, is_first ? 0 : message[-1].timestamp));
        if (message->from != FROM_MODEL)
            continue;
        if (!transcript_read_state(arena, message, &state)) {
            EACH(block, message->content)
                if (block->type == BLOCK_CALL)
                    PUSH(arena, history, call_entry(arena, message, block->id));
            continue;
        }
        EACH(step, state.steps) {
            /* A read that we made ourselves counts only for the call that it was made for. */
            if (step->meta.op.kind == FILE_OP_FETCHED &&
                !(in_this_reply && step->call == pending->state.next_call))
                continue;
            PUSH(arena, history, step_entry(arena, message, step));
            LAST(history).in_this_reply = in_this_reply;
        }
    }
    return history;
}
