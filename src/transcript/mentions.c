#include "transcript/mentions.h"

#include "transcript/outcome.h"

struct outcomes mention_outcomes(struct arena *arena, const struct message *message)
{
    struct outcomes outcomes = { 0 };
    struct turn_state state;

    transcript_read_state(arena, message, &state);
    EACH(step, state.steps)
        if (step->mention.kind)
            PUSH(arena, outcomes, outcome_pruned(arena, message, step));
    return outcomes;
}

const struct message *transcript_unanswered(const struct transcript *transcript)
{
    const struct message *first = transcript->messages.at + transcript->messages.len;

    while (first > transcript->messages.at &&
           (first[-1].from != FROM_MODEL || message_is_broken_off(first - 1)))
        first--;
    return first;
}

static bool was_interrupted(const struct outcome *outcome)
{
    if (!outcome->content)
        return !outcome->step.text;
    return outcome->step.failed && outcome->content->len &&
           contains_any(LAST(*outcome->content).text, spec_mentions.interruptions);
}

struct mentions transcript_interrupted_mentions(struct arena *arena,
                                                const struct transcript *transcript)
{
    const struct message *next = transcript_unanswered(transcript);
    struct mentions interrupted = { 0 };

    if (next == transcript->messages.at || !message_fetches_mentions(next - 1))
        return interrupted;

    struct outcomes outcomes = mention_outcomes(arena, next - 1);

    /* Without a new message of the user's, a call that pi keeps failing would be made forever. */
    while (next->from && next->from != FROM_USER)
        next++;
    EACH(outcome, outcomes) {
        if (next->from && was_interrupted(outcome)) {
            PUSH(arena, interrupted, outcome->step.mention);
            LAST(interrupted).in_folder = false;
        }
    }
    return interrupted;
}
