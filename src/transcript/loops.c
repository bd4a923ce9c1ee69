#include "transcript/loops.h"

#include "generated/messages.h"

#define MOST_REFUSALS 3
#define MOST_REPEATS 5
#define MOST_IDLE_ROUNDS 8
#define ROUNDS_REMEMBERED 24

/* Whether we refused a call of the reply, and none of its calls succeeded in pi. */
static bool is_refused(const struct past_reply *reply, const struct past_reply *last)
{
    bool refused = false;

    (void)last;
    EACH(call, reply->state.calls) {
        EACH(outcome, call->outcomes) {
            if (outcome->content && !outcome->step.failed && !outcome->step.meta.is_context_read)
                return false;
            refused |= outcome->step.text && outcome->step.failed;
        }
    }
    return refused;
}

static bool is_only_thinking(const struct past_reply *reply, const struct past_reply *last)
{
    (void)last;
    return reply->state.only_thinking;
}

static uint64_t hash_outcome(const struct outcome *outcome, uint64_t hash)
{
    if (outcome->content)
        EACH(block, *outcome->content)
            hash = str_hash(block->text, hash);
    return str_hash(str(outcome->step.text), hash);
}

static uint64_t hash_results(const struct past_reply *reply)
{
    uint64_t hash = 0;

    EACH(call, reply->state.calls)
        EACH(outcome, call->outcomes)
            hash = hash_outcome(outcome, hash);
    return hash;
}

static bool is_repeat(const struct past_reply *reply, const struct past_reply *last)
{
    return same(reply->state.calls_hash, last->state.calls_hash) &&
           hash_results(reply) == hash_results(last);
}

/* Whether the last `count` replies all pass `test`. */
static bool in_a_row(struct past_replies replies, size_t count,
                     bool (*test)(const struct past_reply *, const struct past_reply *))
{
    if (replies.len < count)
        return false;
    for (size_t i = replies.len - count; i < replies.len; i++)
        if (!test(&replies.at[i], &LAST(replies)))
            return false;
    return true;
}

/*
 * How many of the last replies made no progress. Progress is a result from pi that the model has
 * not had for the same call before; our own answers and failed edits do not count.
 */
static size_t idle_rounds(struct arena *arena, struct past_replies replies)
{
    VEC(uint64_t) seen = { 0 };
    size_t idle = 0;

    EACH(reply, replies) {
        idle++;
        EACH(call, reply->state.calls) {
            EACH(outcome, call->outcomes) {
                const struct step *step = &outcome->step;
                bool failed_edit = step->changes && step->meta.op.kind && step->failed;

                if (!outcome->content || step->meta.is_context_read || failed_edit)
                    continue;

                uint64_t hash = hash_outcome(outcome, json_hash(outcome->args));
                bool known = false;

                EACH(earlier, seen)
                    known |= *earlier == hash;
                if (!known) {
                    PUSH(arena, seen, hash);
                    idle = 0;
                }
            }
        }
    }
    return idle;
}

failure_t transcript_stuck(struct arena *arena, const struct transcript *transcript)
{
    struct past_replies latest = transcript_latest(arena, transcript, ROUNDS_REMEMBERED);

    if (in_a_row(latest, 2, is_only_thinking))
        return msg_stuck_thinking(arena);
    if (in_a_row(latest, MOST_REFUSALS, is_refused))
        return msg_stuck_refusals(arena, .count = MOST_REFUSALS);
    if (in_a_row(latest, MOST_REPEATS, is_repeat))
        return msg_stuck_repeats(arena, .count = MOST_REPEATS);
    if (idle_rounds(arena, latest) >= MOST_IDLE_ROUNDS)
        return msg_stuck_idle(arena, .count = MOST_IDLE_ROUNDS);
    return NULL;
}
