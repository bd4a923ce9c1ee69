#include "transcript/recall.h"

static struct sighting sighting_of(struct arena *arena, const struct message *message,
                                   const struct step *step)
{
    const struct message *result = step->text ? NULL : message_result(message, step->id);

    return (struct sighting){
        step->mark,
        message_call(message, step->id).arguments,
        result ? message_text(arena, result, BLOCK_TEXT) : str(""),
        .failed = !result || result->failed,
    };
}

struct sightings transcript_recall(struct arena *arena, const struct transcript *transcript,
                                   const struct past_reply *pending)
{
    struct sightings sightings = { 0 };
    struct turn_state state;

    EACH(message, transcript->messages) {
        bool in_this_reply = pending && message >= pending->first;

        if (message->from != FROM_MODEL || !transcript_read_state(arena, message, &state))
            continue;
        EACH(step, state.steps) {
            /* What we fetched holds only for the call that it was fetched for. */
            if (step->mark.kind == MARK_FETCHED &&
                !(in_this_reply && step->call == pending->state.next_call))
                continue;
            PUSH(arena, sightings, sighting_of(arena, message, step));
            LAST(sightings).in_this_reply = in_this_reply;
        }
    }
    return sightings;
}
