#include "plan/plan.h"

#include "base/limits.h"
#include "generated/messages.h"

#define MOST_ROUNDS 2

static struct call native_call(struct arena *arena, const struct reply *reply, const cJSON *written)
{
    struct call call = { .syntax = "native" };
    struct str arguments = str(json_get_string(written, "arguments"));

    call_name(&call, arena, reply->lexer.toolset, str(json_get_string(written, "name")));
    call_parse_args(&call, arena, arguments);
    if (reply->cut_short && !written->next && str_is_blank(arguments))
        call_doubt(&call, DOUBT_CUT, NULL);
    return call;
}

void plan_add_remark(struct arena *arena, struct plan *plan, const char *refusal,
                     const char *answer)
{
    PUSH(arena, plan->calls,
         (struct bound_call){ .name = "reply",
                              .values = json_object(arena),
                              .refusal = refusal,
                              .answer = answer,
                              .origin = NOT_FOUND });
}

static uint64_t hash_call(const struct bound_call *bound, uint64_t seed)
{
    uint64_t hash = str_hash(str(bound->name), seed);

    JSON_EACH(value, bound->values) {
        const struct param *param = tool_param(bound->tool, str(value->string));

        if (!param || !param->advisory)
            hash += str_hash(str(value->string), json_hash(value));
    }
    return hash;
}

/* Merges a call that came both as markup and natively into one, with the native call's id. */
static void merge_twins(struct plan *plan, uint64_t *hashes)
{
    struct bound_call *calls = plan->calls.at;
    size_t kept = 0;

    for (size_t i = 0; i < plan->calls.len; i++) {
        size_t twin = calls[i].origin < plan->markup_count ? kept : 0;

        while (twin < kept &&
               (calls[twin].origin >= plan->markup_count || hashes[twin] != hashes[i]))
            twin++;
        hashes[twin] = hashes[i];
        calls[twin] = calls[i];
        kept += twin == kept;
    }
    plan->calls.len = kept;
}

/*
 * If the calls start to repeat, returns the number of calls up to the end of the first round; else
 * `count`. Two equal rounds are allowed, as in `git stash pop` twice, unless the reply ran into
 * its token limit.
 */
static size_t before_repetition(const uint64_t *hashes, size_t count, bool cut_short)
{
    size_t first = count, rounds = MOST_ROUNDS - cut_short;

    for (size_t period = 1; period * (rounds + 1) <= count; period++) {
        for (size_t i = period, run = 0; i < count; i++) {
            run = hashes[i] == hashes[i - period] ? run + 1 : 0;
            if (run == period * rounds)
                first = MIN(first, i + 1 - run);
        }
    }
    return first;
}

/* Drops duplicate and repeating calls. False if the reply had begun to repeat itself. */
static bool drop_repeats(struct arena *arena, struct plan *plan, bool cut_short)
{
    uint64_t *hashes = NEW_ARRAY(arena, uint64_t, plan->calls.len);

    for (size_t i = 0; i < plan->calls.len; i++)
        hashes[i] = hash_call(&plan->calls.at[i], 0);
    merge_twins(plan, hashes);

    size_t count = plan->calls.len;

    plan->calls.len = before_repetition(hashes, count, cut_short);
    return plan->calls.len == count;
}

/* Whether every route of `tool` ends in pi's edit or write, whose success says nothing more. */
static bool only_changes_files(const struct tool *tool)
{
    EACH(route, tool->routes) {
        const struct builtin *builtin = builtin_named(str(route->tool));

        if (!builtin || !builtin->changes)
            return false;
    }
    return tool->routes.len;
}

/*
 * Holds back a completion until the model has seen the results of the reply's reads and commands.
 * Earlier edits do not count, since a failed edit blocks the completion anyway.
 */
static void hold_claims(struct arena *arena, struct plan *plan)
{
    EACH(claim, plan->calls) {
        if (!claim->tool || !claim->tool->claims)
            continue;
        EACH(other, plan->calls)
            if (!claim->answer && other->tool && !other->tool->show.len &&
                (other > claim || !only_changes_files(other->tool)))
                claim->answer = msg_claim_held(arena, .tool = claim->name);
    }
}

static bool has_thinking(const struct reply *reply, struct str reasoning)
{
    EACH(item, reply->items)
        if (item->kind == ITEM_THINKING)
            return true;
    return !str_is_blank(reasoning);
}

static void gather_written(struct arena *arena, struct plan *plan, const struct reply *reply,
                           const struct plan_source *source)
{
    EACH(call, reply->calls) {
        bool quoted = call->doubt == DOUBT_FENCED || call->doubt == DOUBT_QUOTED;

        PUSH(arena, plan->written, *call);
        plan->fenced |= call->leniencies & CALL_LENIENT_FENCED;
        plan->quoted |= quoted && call->tool && !is_harmless(call->tool);
        if (quoted && source->trust >= (call->doubt == DOUBT_FENCED ? TRUST_FENCED : TRUST_QUOTED))
            LAST(plan->written).doubt = DOUBT_NONE;
    }
    plan->markup_count = plan->written.len;
    JSON_EACH(written, source->native_calls)
        PUSH(arena, plan->written, native_call(arena, reply, written));
}

struct plan plan_make(struct arena *arena, struct reply *reply, const struct plan_source *source)
{
    struct plan plan = { 0 };
    uint64_t hash = 0;

    if (reply->lexer.toolset->empty)
        return plan;
    if (!reply->calls.len && !reply->said_something && !json_first(source->native_calls)) {
        reply_search_thinking(reply, source->reasoning);
        plan.only_thinking = !reply->calls.len && has_thinking(reply, source->reasoning);
    }
    gather_written(arena, &plan, reply, source);
    for (size_t i = 0; i < plan.written.len && plan.calls.len <= MAX_CALLS_PER_REPLY; i++)
        bind_call(arena, &plan.written.at[i], i, &plan.calls);

    bool too_many =
        reply->discard == DISCARD_TOO_MANY_CALLS || plan.calls.len > MAX_CALLS_PER_REPLY;

    plan.calls.len = MIN(plan.calls.len, MAX_CALLS_PER_REPLY);
    if (!reply->lexer.toolset->external && !drop_repeats(arena, &plan, reply->cut_short))
        plan_add_remark(arena, &plan, msg_calls_repeat(arena), NULL);
    else if (too_many)
        plan_add_remark(
            arena, &plan,
            msg_mistake_too_many(arena, .limit = format(arena, "%d", MAX_CALLS_PER_REPLY)), NULL);
    if (reply->discard == DISCARD_MADE_UP_RESULT)
        plan_add_remark(arena, &plan, msg_mistake_invented(arena), NULL);
    if (plan.only_thinking)
        plan_add_remark(arena, &plan, msg_mistake_only_thinking(arena), NULL);
    hold_claims(arena, &plan);
    EACH(bound, plan.calls)
        hash = hash_call(bound, hash);
    plan.calls_hash = str_hash_hex(arena, hash);
    return plan;
}
