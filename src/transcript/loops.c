#include "transcript/loops.h"

#define MOST_MISTAKES 3
#define MOST_REPEATS 5
#define WAY_OUT "Tell it how to go on, or pick another model with /model."

/* We refused something in the reply, and nothing in it succeeded in pi. */
static bool is_mistake(const struct entry *entry, const struct entry *latest)
{
    bool refused = false;

    (void)latest;
    EACH(call, entry->calls) {
        EACH(outcome, call->outcomes) {
            if (outcome->content && !outcome->failed)
                return false;
            refused |= outcome->text && outcome->failed;
        }
    }
    return refused;
}

static bool is_only_thinking(const struct entry *entry, const struct entry *latest)
{
    (void)latest;
    return entry->state.only_thinking;
}

static uint64_t hash_results(const struct entry *entry)
{
    uint64_t hash = 0;

    EACH(call, entry->calls)
        EACH(outcome, call->outcomes)
            hash = str_hash(str(outcome->text), hash + json_hash(outcome->content));
    return hash;
}

static bool is_repeat(const struct entry *entry, const struct entry *latest)
{
    return same(entry->state.plan, latest->state.plan) &&
           hash_results(entry) == hash_results(latest);
}

/* Whether the last `count` entries are all replies that pass `test`. */
static bool in_a_row(const struct transcript *transcript, size_t count,
                     bool (*test)(const struct entry *, const struct entry *))
{
    if (transcript->entries.len < count)
        return false;
    for (size_t i = transcript->entries.len - count; i < transcript->entries.len; i++)
        if (!test(&transcript->entries.at[i], &LAST(transcript->entries)))
            return false;
    return true;
}

const char *transcript_stuck(struct arena *arena, const struct transcript *transcript)
{
    if (in_a_row(transcript, 2, is_only_thinking))
        return "Stopped: the model sent only thinking and no answer, even after a nudge. " WAY_OUT;
    if (in_a_row(transcript, MOST_MISTAKES, is_mistake))
        return format(arena,
                      "Stopped after %d mistakes in a row in the model's tool calls. " WAY_OUT,
                      MOST_MISTAKES);
    if (in_a_row(transcript, MOST_REPEATS, is_repeat))
        return format(
            arena,
            "Stopped: the model repeated the same call with the same result %d times. " WAY_OUT,
            MOST_REPEATS);
    return NULL;
}
