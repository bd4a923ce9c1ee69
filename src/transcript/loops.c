#include "transcript/loops.h"

#include "generated/messages.h"
#include "spec/expressions.h"

#define MOST_REFUSALS 3
#define MOST_REPEATS 5
#define MOST_IDLE_ROUNDS 8
#define MOST_WAITING_ROUNDS 100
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

/* Whether a call of the reply was meant to wait, as `sleep` is, and did. */
static bool has_waited(struct arena *arena, const struct past_reply *reply)
{
    EACH(call, reply->state.calls)
        EACH(outcome, call->outcomes)
            if ((double)outcome->duration_ms >= spec_jobs.wait_seconds * 1000 &&
                matches_any(arena,
                            format(arena, "%s %s", str(outcome->tool).ptr,
                                   json_print(arena, outcome->args)),
                            spec_jobs.waits))
                return true;
    return false;
}

static size_t rounds_since_wait(struct arena *arena, struct past_replies replies)
{
    size_t rounds = 0;

    while (rounds < replies.len && !has_waited(arena, &replies.at[replies.len - 1 - rounds]))
        rounds++;
    return rounds;
}

/* The same answer is to be expected while the model waits, so waiting has a far higher limit. */
static failure_t stuck_without_progress(struct arena *arena, const struct transcript *transcript,
                                        struct past_replies latest)
{
    bool repeats = in_a_row(latest, MOST_REPEATS, is_repeat);
    bool idles = idle_rounds(arena, latest) >= MOST_IDLE_ROUNDS;

    if (!repeats && !idles)
        return NULL;

    size_t hurried = rounds_since_wait(arena, latest);

    if (repeats && hurried >= MOST_REPEATS)
        return msg_stuck_repeats(arena, .count = MOST_REPEATS);
    if (idles && hurried >= MOST_IDLE_ROUNDS)
        return msg_stuck_idle(arena, .count = MOST_IDLE_ROUNDS);
    latest = transcript_latest(arena, transcript, MOST_WAITING_ROUNDS + ROUNDS_REMEMBERED);
    if (idle_rounds(arena, latest) >= MOST_WAITING_ROUNDS)
        return msg_stuck_idle(arena, .count = MOST_WAITING_ROUNDS);
    return NULL;
}

failure_t transcript_stuck(struct arena *arena, const struct transcript *transcript)
{
    struct past_replies latest = transcript_latest(arena, transcript, ROUNDS_REMEMBERED);

    if (in_a_row(latest, 2, is_only_thinking))
        return msg_stuck_thinking(arena);
    if (in_a_row(latest, MOST_REFUSALS, is_refused))
        return msg_stuck_refusals(arena, .count = MOST_REFUSALS);
    return stuck_without_progress(arena, transcript, latest);
}
