#include "turn/reply_plan.h"

#include "generated/messages.h"
#include "parse/announce.h"

/* Trust a change that looks quoted if the model has sent it again, or always fences its calls. */
static enum trust trust_in(struct arena *arena, const struct chat_request *request,
                           const struct plan *plan)
{
    struct past_replies latest = transcript_latest(arena, &request->unpruned, 1);

    if (latest.len && LAST(latest).state.asked_again &&
        same(LAST(latest).state.calls_hash, plan->calls_hash))
        return TRUST_QUOTED;
    return transcript_has_fenced(arena, &request->unpruned, request->params.model_id) ? TRUST_FENCED
                                                                                      : TRUST_NONE;
}

static bool was_refused(const struct plan *plan)
{
    EACH(bound, plan->calls)
        if (bound->doubted)
            return true;
    return false;
}

static bool may_nudge(struct arena *arena, const struct chat_request *request)
{
    struct past_replies latest = transcript_latest(arena, &request->unpruned, 1);

    return !request->toolset.empty && !request->toolset.external && !request->host.no_calls &&
           latest.len && LAST(latest).state.calls.len && !LAST(latest).state.nudged;
}

struct plan reply_plan(struct arena *arena, const struct chat_request *request, struct reply *reply,
                       struct str reasoning, struct turn_state *state)
{
    struct plan_source source = { state->native_calls, reasoning };
    struct plan plan = plan_make(arena, reply, &source);

    state->trust = source.trust = plan.quoted ? trust_in(arena, request, &plan) : TRUST_NONE;
    if (source.trust)
        plan = plan_make(arena, reply, &source);
    state->asked_again = plan.quoted && was_refused(&plan);
    state->nudged = !plan.calls.len && announces_step(reply) && may_nudge(arena, request);
    if (state->nudged)
        plan_add_remark(arena, &plan, NULL, msg_only_announced(arena));
    return plan;
}
