#include "transcript/loops.h"

#include "generated/messages.h"

#define MOST_MISTAKES 3
#define MOST_REPEATS 5

/* We refused something in the reply, and nothing in it succeeded in pi. */
static bool is_mistake(const struct past_reply *reply, const struct past_reply *last)
{
    bool refused = false;

    (void)last;
    EACH(call, reply->calls) {
        EACH(outcome, call->outcomes) {
            if (outcome->content && !outcome->failed && !outcome->aside)
                return false;
            refused |= outcome->text && outcome->failed;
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
    return str_hash(str(outcome->text), hash);
}

static uint64_t hash_results(const struct past_reply *reply)
{
    uint64_t hash = 0;

    EACH(call, reply->calls)
        EACH(outcome, call->outcomes)
            hash = hash_outcome(outcome, hash);
    return hash;
}

static bool is_repeat(const struct past_reply *reply, const struct past_reply *last)
{
    return same(reply->state.plan, last->state.plan) && hash_results(reply) == hash_results(last);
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

failure_t transcript_stuck(struct arena *arena, const struct transcript *transcript)
{
    struct past_replies latest =
        transcript_latest(arena, transcript, MAX(MOST_MISTAKES, MOST_REPEATS));

    if (in_a_row(latest, 2, is_only_thinking))
        return msg_stuck_thinking(arena);
    if (in_a_row(latest, MOST_MISTAKES, is_mistake))
        return msg_stuck_mistakes(arena, MOST_MISTAKES);
    if (in_a_row(latest, MOST_REPEATS, is_repeat))
        return msg_stuck_repeats(arena, MOST_REPEATS);
    return NULL;
}
