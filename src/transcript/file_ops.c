#include "transcript/file_ops.h"

static struct history_entry entry_of(struct arena *arena, const struct message *message,
                                     const struct step *step)
{
    const struct message *result = step->text ? NULL : message_result(message, step->id);

    return (struct history_entry){
        step->meta.op,
        message_call(message, step->id).arguments,
        result ? message_text(arena, result, BLOCK_TEXT) : str(""),
        .failed = !result || result->failed,
    };
}

struct file_history transcript_file_history(struct arena *arena,
                                            const struct transcript *transcript,
                                            const struct past_reply *pending)
{
    struct file_history history = { 0 };
    struct turn_state state;

    EACH(message, transcript->messages) {
        bool in_this_reply = pending && message >= pending->first;

        if (message->from != FROM_MODEL || !transcript_read_state(arena, message, &state))
            continue;
        EACH(step, state.steps) {
            /* A read that we made ourselves counts only for the call that it was made for. */
            if (step->meta.op.kind == FILE_OP_FETCHED &&
                !(in_this_reply && step->call == pending->state.next_call))
                continue;
            PUSH(arena, history, entry_of(arena, message, step));
            LAST(history).in_this_reply = in_this_reply;
        }
    }
    return history;
}
