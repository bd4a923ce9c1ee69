#include "turn/handover.h"

static bool is_read(const struct bound_call *bound)
{
    return bound->tool && bound->tool->read_only;
}

static void show_checklists(struct presenter *presenter, const struct bound_call *bound)
{
    struct buf text = buf_new(presenter->arena);

    JSON_EACH(value, bound->mistake ? NULL : bound->values) {
        const struct param *param = tool_param(bound->tool, str(value->string));

        if (param && param->type == TYPE_CHECKLIST &&
            !strings_have(bound->tool->show, str(param->name)))
            show_value(&text, presenter->host, param, value);
    }
    if (text.len)
        presenter_show(presenter, text.ptr);
}

static bool ends_turn_later(const struct plan *plan, const struct bound_call *bound)
{
    while (++bound <= &LAST(plan->calls))
        if (bound->tool && bound->tool->ends_turn)
            return true;
    return false;
}

/* Presents one action. Returns false if the message must end with it. */
static bool take(struct presenter *presenter, const struct plan *plan,
                 const struct bound_call *bound, struct action action, struct turn_state *state)
{
    struct step step = { state->next_call, .note = action.note, .mark = action.mark };

    if (action.mark.kind == MARK_FETCHED) {
        step.id = presenter_call(presenter, action.tool, action.args);
        PUSH(presenter->arena, state->steps, step);
        return false;
    }
    step.changes = !is_read(bound) && !presenter->host->toolset->guest;
    if (action.kind == ACTION_SHOW)
        presenter_show(presenter, action.text);
    if (!state->next_part)
        show_checklists(presenter, bound);

    if (action.kind == ACTION_CALL) {
        step.id = presenter_call(presenter, action.tool, action.args);
    } else if (action.kind == ACTION_SHOW) {
        step.text = spec_prompt.turns.shown;
        state->dropped = bound->tool->ends_turn;
        state->answer_tag = bound->tool->answer_tag;
    } else {
        step.text = action.text;
        step.failed = action.kind == ACTION_MISTAKE;
        step.id = presenter_notice(presenter, action.text, step.failed);
        /* The turn must not end before the model has heard this. */
        state->dropped = step.changes || ends_turn_later(plan, bound);
    }
    PUSH(presenter->arena, state->steps, step);
    if (action.aside)
        PUSH(presenter->arena, state->steps,
             (struct step){ step.call,
                            presenter_call(presenter, action.aside->tool, action.aside->args),
                            .aside = true, .mark = action.aside->mark });
    state->next_part = action.more ? state->next_part + 1 : 0;
    state->next_call += !action.more;
    return !state->dropped && !action.more && (!step.id || !step.changes);
}

void handover_next(struct presenter *presenter, const struct plan *plan, struct turn_state *state,
                   struct trace *trace)
{
    const struct host *host = presenter->host;
    bool room = true;

    while (room && state->next_call < plan->calls.len) {
        const struct bound_call *bound = &plan->calls.at[state->next_call];

        if (presenter->call_count && !is_read(bound) && !host->toolset->guest)
            break;
        if (host->no_calls && !(bound->tool && bound->tool->show.len && !bound->mistake)) {
            state->dropped = true;
            break;
        }

        struct action action = dispatch(presenter->arena, host, bound, state->next_part);

        if (trace) {
            buf_printf(&trace->lines, "%s\n%s", bound_header(presenter->arena, bound), action.why);
            if (action.kind == ACTION_MISTAKE)
                buf_printf(&trace->lines, "%s\n", action.text);
            PUSH(presenter->arena, trace->actions, action);
        }
        room = take(presenter, plan, bound, action, state);
    }

    /* pi asks for more only after a call, so text that does not end the turn gets a silent one. */
    if (state->steps.len && !presenter->call_count && !state->dropped && !host->no_calls)
        presenter_notice(presenter, "", false);
    state->calls_left = !state->dropped && state->next_call < plan->calls.len;
    presenter_flush(presenter);
}

void handover_first(struct presenter *presenter, const struct reply *reply, const struct plan *plan,
                    struct turn_state *state, struct trace *trace)
{
    struct arena *arena = presenter->arena;

    EACH(bound, plan->calls)
        PUSH(arena, state->calls,
             (struct planned_call){ bound_header(arena, bound), bound->origin });
    state->markup_count = plan->markup_count;
    state->only_thinking = plan->only_thinking;
    state->plan = plan->digest;
    presenter_end_reply(presenter, reply, plan->calls.len ? &plan->calls.at[0] : NULL);
    handover_next(presenter, plan, state, trace);
}
