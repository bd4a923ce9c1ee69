#include "turn/handover.h"

#include "dispatch/blocking_call.h"
#include "display/markdown.h"
#include "display/upcoming.h"
#include "generated/messages.h"

static bool is_read(const struct bound_call *bound)
{
    return bound->tool && bound->tool->read_only;
}

static const cJSON *lines_of(struct arena *arena, const cJSON *text)
{
    cJSON *lines = json_array(arena);

    for (struct str rest = str(cJSON_GetStringValue(text)), line; str_split(&rest, '\n', &line);)
        if (!str_is_blank(line))
            json_add_string(arena, lines, NULL, str_dup(arena, line));
    return lines;
}

/* Emits the answers that the model suggests for its question. */
static void offer_options(struct presenter *presenter, const struct bound_call *bound)
{
    JSON_EACH(value, bound->values)
        if (tool_param(bound->tool, str(value->string))->type == TYPE_LIST && json_first(value))
            presenter_widget(presenter, EVENT_OPTIONS, value);
}

static void show_checklists(struct presenter *presenter, const struct bound_call *bound)
{
    JSON_EACH(value, bound->refusal ? NULL : bound->values) {
        const struct param *param = tool_param(bound->tool, str(value->string));

        if (param && param->type == TYPE_CHECKLIST)
            presenter_widget(presenter, EVENT_CHECKLIST, lines_of(presenter->arena, value));
    }
}

static void go_to_next_call(struct turn_state *state)
{
    state->next_call++;
    state->next_part = 0;
}

/* The text from which the call asks to start a new session, if no tool of pi's does that. */
static const char *new_session_context(const struct bound_call *bound, enum action_kind kind)
{
    if (kind != ACTION_FALLBACK || bound->answer || !bound->tool->fallback.new_session)
        return NULL;
    return json_get_string(bound->values, bound->tool->fallback.new_session);
}

/* Presents one action. Returns false if the message must end with it. */
static bool take(struct presenter *presenter, struct bound_call *bound, struct action action,
                 struct turn_state *state)
{
    struct step step = { .call = state->next_call, .meta = action.meta };
    const char *context = new_session_context(bound, action.kind);

    if (action.meta.op.kind == FILE_OP_FETCHED) {
        step.id = presenter_call(presenter, &action);
        PUSH(presenter->arena, state->steps, step);
        return false;
    }
    step.changes = !bound->answer && !(bound->tool && is_harmless(bound->tool)) &&
                   !presenter->host->toolset->external;
    if (action.kind == ACTION_SHOW)
        presenter_show(presenter, markdown_of_call(presenter->arena, bound));
    if (context) {
        presenter_show(presenter, context);
        presenter->new_session = context;
    }
    if (!state->next_part)
        show_checklists(presenter, bound);

    if (action.kind == ACTION_CALL) {
        step.id = presenter_call(presenter, &action);
    } else if (action.kind == ACTION_SHOW) {
        step.text = spec_prompt.turns.shown;
        state->dropped = bound->tool->ends_turn;
        state->answer_tag = bound->tool->answer_tag;
        presenter->asked_user = state->dropped && !bound->tool->claims;
        if (state->dropped)
            offer_options(presenter, bound);
    } else if (context && presenter->host->can_ask) {
        /* The model hears `text` only if the user stays in this session. */
        step.text = action.text;
        state->dropped = true;
        presenter->asked_user = true;
    } else {
        step.text = action.text;
        step.failed = action.kind == ACTION_REFUSE;
        step.id = presenter_notice(presenter, action.text, step.failed);
        bound->status = step_status(&step);
    }
    PUSH(presenter->arena, state->steps, step);
    if (action.context_read)
        PUSH(presenter->arena, state->steps,
             (struct step){ .call = step.call,
                            .id = presenter_call(presenter, action.context_read),
                            .meta = action.context_read->meta });
    state->next_part++;
    if (!action.more)
        go_to_next_call(state);
    return !state->dropped && !action.more && (step.text || !step.changes);
}

/* Skips the call, and says so, if an earlier call or part blocks it. False if it may run. */
static bool drop(struct presenter *presenter, const struct plan *plan,
                 const struct bound_call *bound, struct turn_state *state, struct trace *trace)
{
    struct arena *arena = presenter->arena;
    const struct bound_call *cause = blocking_call(arena, presenter->host, plan, bound);
    struct step step = { state->next_call, .text = spec_prompt.turns.partly_run };

    if (!cause && bound->status != CALL_FAILED) /* in an earlier part */
        return false;
    if (cause) {
        const char *header = bound_header(arena, cause);
        const char *reason = cause->status == CALL_RUNNING
                                 ? msg_cause_running(arena, .call = header)
                                 : msg_cause_failed(arena, .call = header);

        step.text = msg_not_run_after(arena, .cause = reason);
        step.id = presenter_notice(
            presenter,
            msg_dropped_after(arena, .call = bound_header(arena, bound), .cause = reason), false);
    }
    if (trace)
        buf_printf(&trace->lines, "%s\n%s\n", bound_header(arena, bound), step.text);
    PUSH(arena, state->steps, step);
    go_to_next_call(state);
    return true;
}

/* Names the calls that follow the end of the turn, as text: a notice would make pi go on. */
static void name_leftovers(struct presenter *presenter, const struct plan *plan, size_t first)
{
    struct arena *arena = presenter->arena;
    struct buf headers = buf_new(arena);

    for (const struct bound_call *bound = plan->calls.at + first; bound <= &LAST(plan->calls);
         bound++) {
        if (bound->tool && !bound->tool->show.len)
            buf_add_item(&headers, ", ", bound_header(arena, bound));
    }
    if (headers.len)
        presenter_show(presenter, msg_left_after_turn(arena, .calls = headers.ptr));
}

/* Has pi read on in each notebook that it has cut, since the pictures took most of the room. */
static void read_on(struct presenter *presenter, const struct plan *plan, struct turn_state *state)
{
    EACH(bound, plan->calls) {
        if (!bound->read_on_at)
            continue;

        struct action action =
            dispatch(presenter->arena, presenter->host, bound, bound->read_on_at);
        struct step step = { .call = bound - plan->calls.at, .meta = action.meta };

        if (action.kind == ACTION_CALL)
            step.id = presenter_call(presenter, &action);
        else
            step.text = "";
        PUSH(presenter->arena, state->steps, step);
    }
}

void handover_next(struct presenter *presenter, struct plan *plan, struct turn_state *state,
                   struct trace *trace)
{
    const struct host *host = presenter->host;
    bool room = true;

    if (!host->no_calls)
        read_on(presenter, plan, state);
    while (room && state->next_call < plan->calls.len) {
        struct bound_call *bound = &plan->calls.at[state->next_call];

        if (!host->no_calls && drop(presenter, plan, bound, state, trace))
            continue;
        if (presenter->call_count && !is_read(bound) && !bound->answer && !host->toolset->external)
            break;
        if (host->no_calls && !(bound->tool && bound->tool->show.len && !bound->refusal)) {
            state->dropped = true;
            break;
        }

        struct action action = dispatch(presenter->arena, host, bound, state->next_part);

        if (trace) {
            buf_printf(&trace->lines, "%s\n%s", bound_header(presenter->arena, bound), action.why);
            if (action.kind == ACTION_REFUSE || bound->answer)
                buf_printf(&trace->lines, "%s\n", action.text);
            PUSH(presenter->arena, trace->actions, action);
        }
        room = take(presenter, bound, action, state);
    }
    if (state->dropped && !host->no_calls)
        name_leftovers(presenter, plan, state->next_call);

    /* pi asks again only after a call, so add an empty notice to text that does not end a turn. */
    if (state->steps.len && !presenter->call_count && !state->dropped && !host->no_calls)
        presenter_notice(presenter, "", false);
    state->calls_left = !state->dropped && state->next_call < plan->calls.len;
    presenter_flush(presenter);
    upcoming_show_waiting(presenter, plan, state->calls_left ? state->next_call : plan->calls.len);
}

void handover_first(struct presenter *presenter, const struct reply *reply, struct plan *plan,
                    struct turn_state *state, struct trace *trace)
{
    struct arena *arena = presenter->arena;

    EACH(bound, plan->calls)
        PUSH(arena, state->calls, (struct past_call){ bound_header(arena, bound), bound->origin });
    state->markup_count = plan->markup_count;
    state->only_thinking = plan->only_thinking;
    state->fenced = plan->fenced;
    state->calls_hash = plan->calls_hash;
    presenter_end_reply(presenter, reply, plan->calls.len ? &plan->calls.at[0] : NULL);
    handover_next(presenter, plan, state, trace);
}
