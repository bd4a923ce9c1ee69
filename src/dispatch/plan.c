#include "dispatch/plan.h"

#include <inttypes.h>

#include "base/limits.h"
#include "parse/lookahead.h"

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

static void add_mistake(struct arena *arena, struct plan *plan, const char *mistake)
{
    PUSH(arena, plan->calls,
         (struct bound_call){ .name = "reply",
                              .values = json_object(arena),
                              .mistake = mistake,
                              .origin = NOT_FOUND });
}

static uint64_t hash_calls(const struct bound_calls *calls)
{
    uint64_t hash = 0;

    EACH(bound, *calls) {
        hash = str_hash(str(bound->name), hash);
        JSON_EACH(value, bound->values) {
            const struct param *param = tool_param(bound->tool, str(value->string));

            if (!param || !param->advisory)
                hash += str_hash(str(value->string), json_hash(value));
        }
    }
    return hash;
}

static bool has_thinking(const struct reply *reply, struct str reasoning)
{
    EACH(item, reply->items)
        if (item->kind == ITEM_THINKING)
            return true;
    return !str_is_blank(reasoning);
}

struct plan plan_make(struct arena *arena, struct reply *reply, const cJSON *native_calls,
                      struct str reasoning)
{
    struct plan plan = { 0 };

    if (reply->lexer.toolset->empty)
        return plan;
    if (!reply->calls.len && !reply->said_something && !json_first(native_calls)) {
        reply_search_thinking(reply, reasoning);
        plan.only_thinking = !reply->calls.len && has_thinking(reply, reasoning);
    }
    plan.markup_count = reply->calls.len;
    JSON_EACH(written, native_calls)
        PUSH(arena, reply->calls, native_call(arena, reply, written));
    for (size_t i = 0; i < reply->calls.len && plan.calls.len <= MAX_CALLS_PER_REPLY; i++)
        bind_call(arena, &reply->calls.at[i], i, &plan.calls);

    if (reply->discard == DISCARD_TOO_MANY_CALLS || plan.calls.len > MAX_CALLS_PER_REPLY) {
        plan.calls.len = MIN(plan.calls.len, MAX_CALLS_PER_REPLY);
        add_mistake(arena, &plan,
                    MISTAKE(arena, too_many, "limit", format(arena, "%d", MAX_CALLS_PER_REPLY)));
    }
    if (reply->discard == DISCARD_MADE_UP_RESULT)
        add_mistake(arena, &plan, spec_prompt.mistakes.invented);

    struct str unknown = plan.calls.len ? str("") : unknown_call_at_end(&reply->lexer);

    if (unknown.len)
        add_mistake(arena, &plan, MISTAKE(arena, unknown_tool, "tool", str_dup(arena, unknown)));
    if (plan.only_thinking)
        add_mistake(arena, &plan, spec_prompt.mistakes.only_thinking);
    plan.digest = format(arena, "%016" PRIx64, hash_calls(&plan.calls));
    return plan;
}
