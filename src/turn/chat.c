#include "turn/chat.h"

#include <inttypes.h>

#include "base/log.h"
#include "base/os.h"
#include "cline/usage.h"
#include "config/settings.h"
#include "display/upcoming.h"
#include "generated/messages.h"
#include "parse/cycle.h"
#include "request/late_shaping.h"
#include "transcript/file_ops.h"
#include "transcript/loops.h"
#include "turn/exchange.h"
#include "turn/handover.h"
#include "turn/mentions.h"
#include "turn/reply_plan.h"

struct chat {
    struct job *job;
    struct chat_request request;
    struct turn_state state;
    struct exchange exchange;
    struct reply reply;
    struct buf reasoning;
    struct presenter presenter;
    struct upcoming upcoming;
    struct cycle_watch {
        size_t checked, kept; /* as for cycle_in() */
    } in_text, in_reasoning;
};

static void emit(void *job, const struct event *event)
{
    job_emit(job, event);
}

static void emit_state(struct chat *chat)
{
    const char *state =
        state_encode(&chat->job->arena, &chat->state, presenter_visible(&chat->presenter));

    job_emit(chat->job, &(struct event){ EVENT_STATE, state });
}

static void finish(struct chat *chat)
{
    struct arena *arena = &chat->job->arena;

    /* A message with calls never says "length": pi would refuse them, and they are whole. */
    const char *reason = chat->presenter.call_count ? "toolUse"
                         : chat->state.cut_short    ? "length"
                                                    : "stop";
    cJSON *result = json_member(arena, "stopReason", json_string(arena, reason));

    chat->state.complete = true;
    /* Do not offer Act if a variable sets the mode, since the switch would have no effect. */
    bool offer_act = chat->request.host.plan_mode && same(reason, "stop") &&
                     !chat->presenter.asked_user &&
                     !config_env(&chat->job->config, setting_mode.variable);

    emit_state(chat);
    json_add_flag(arena, result, "offerAct", offer_act);
    json_add_string(arena, result, "newSession", chat->presenter.new_session);
    job_done(chat->job, NULL, result);
}

/* Logs what `pi-cline translate` needs to replay the reply. */
static void log_reply(const struct chat *chat)
{
    struct arena *arena = &chat->job->arena;
    cJSON *record = json_object(arena);

    json_add_string(arena, record, "text", chat->state.raw.ptr);
    json_add_string(arena, record, "reasoning", chat->reasoning.ptr);
    json_add(arena, record, "nativeCalls", chat->state.native_calls);
    json_add_string(arena, record, "finish", chat->exchange.completion.finish_reason);
    json_add_string(arena, record, "cwd", chat->request.host.workspace.cwd);
    json_add(arena, record, "tools", chat->request.toolset.declared);
    log_record("reply", record);
}

static bool has_cycled(const struct chat *chat)
{
    return chat->in_text.kept || chat->in_reasoning.kept;
}

static void on_text(void *context, struct str text)
{
    struct chat *chat = context;

    reply_feed(&chat->reply, text);
    chat->in_text.kept = cycle_in_reply(&chat->reply, &chat->in_text.checked);
    if (has_cycled(chat))
        completion_cut_off(&chat->exchange.completion);
}

static void on_reasoning(void *context, struct str text)
{
    struct chat *chat = context;

    /* Text that came earlier is shown earlier. */
    presenter_follow(&chat->presenter, &chat->reply);
    presenter_reasoning(&chat->presenter, text);
    buf_add(&chat->reasoning, text);
    chat->in_reasoning.kept = cycle_in(buf_str(&chat->reasoning), &chat->in_reasoning.checked);
    if (has_cycled(chat))
        completion_cut_off(&chat->exchange.completion);
}

static void on_pause(void *context)
{
    struct chat *chat = context;
    const struct fragments *calls = &chat->exchange.completion.calls;

    presenter_follow(&chat->presenter, &chat->reply);
    upcoming_follow(&chat->upcoming, &chat->presenter, &chat->reply, calls);
    if (calls->len)
        presenter_progress(&chat->presenter, LAST(*calls).name, LAST(*calls).text.len);
    presenter_flush(&chat->presenter);
}

static void record_reply(struct chat *chat)
{
    const struct completion *completion = &chat->exchange.completion;
    struct turn_state *state = &chat->state;

    state->cut_short = finish_is_cut(completion->finish_reason);
    state->prefix = chat->exchange.body.prefix;
    reply_finish(&chat->reply, state->cut_short);
    state->raw = buf_str(&chat->reply.lexer.text);
    if (!chat->request.toolset.empty && !has_cycled(chat))
        state->native_calls = completion_calls(completion, chat->presenter.id_stem);
    if (json_first(state->native_calls))
        state->reasoning_details = completion_details(completion);
    log_reply(chat);
    EACH(item, chat->reply.items)
        if (item->kind == ITEM_THINKING)
            state->reasoning = chat->reasoning.ptr;
}

/*
 * The plan for a reply that repeats itself. The history keeps only one round of the repetition,
 * since more would make the model repeat it again.
 */
static struct plan plan_after_cycle(struct chat *chat)
{
    struct arena *arena = &chat->job->arena;
    struct plan plan = { .calls_hash = "" };

    if (chat->in_text.kept)
        chat->state.raw = str(str_dup(arena, str_slice(chat->state.raw, 0, chat->in_text.kept)));
    else
        chat->state.reasoning =
            str_dup(arena, str_slice(buf_str(&chat->reasoning), 0, chat->in_reasoning.kept));
    plan_add_remark(arena, &plan, msg_text_repeats(arena), NULL);
    return plan;
}

static void on_reply(void *context)
{
    struct chat *chat = context;
    struct arena *arena = &chat->job->arena;
    struct turn_state *state = &chat->state;
    const struct toolset *toolset = &chat->request.toolset;

    record_reply(chat);
    if (has_cycled(chat) && (toolset->empty || toolset->external || chat->request.host.no_calls)) {
        job_fail(chat->job, msg_external_text_repeats(arena));
        return;
    }

    struct plan plan = has_cycled(chat) ? plan_after_cycle(chat)
                                        : reply_plan(arena, &chat->request, &chat->reply,
                                                     buf_str(&chat->reasoning), state);

    /* An empty reply is an error, unless the caller set a tiny limit to keep the cache warm. */
    if (!plan.calls.len && !chat->reply.said_something &&
        !(state->cut_short && chat->request.params.max_tokens)) {
        exchange_fail(&chat->exchange, (struct api_error){ CAUSE_EMPTY });
        return;
    }
    handover_first(&chat->presenter, &chat->reply, &plan, state, NULL);
    exchange_emit_usage(&chat->exchange,
                        chat->exchange.body.tokens + state->raw.len / OUTPUT_BYTES_PER_TOKEN);

    /* Fail an external request on a refused call: it has no next turn to tell the model in. */
    EACH(step, state->steps)
        if (step->failed && toolset->external && !plan.only_thinking)
            job_fail(chat->job, msg_external_call_unusable(arena, .reason = step->text));
    finish(chat);
}

static failure_t prepare_request(struct chat *chat)
{
    const struct chat_request *request = &chat->request;
    const struct config *config = &chat->job->config;
    struct arena *arena = &chat->job->arena;
    failure_t failure = transcript_stuck(arena, &request->unpruned);

    if (!failure && !request->toolset.empty)
        failure = settings_check(arena, config);
    if (failure)
        return failure;
    return exchange_prepare(&chat->exchange);
}

static void send_request(struct chat *chat)
{
    static const struct exchange_reader reader = { on_text, on_reasoning, on_pause, on_reply };

    chat->state.shaped =
        shape_late(&chat->job->arena, &chat->request.host, &chat->request.transcript.messages);
    if (job_failed(chat->job, prepare_request(chat)))
        return;

    /* Emit the state now, so that even a turn that is cut off records what its request said. */
    emit_state(chat);
    reply_init(&chat->reply, &chat->job->arena, &chat->request.toolset);
    chat->request.host.history =
        transcript_file_history(&chat->job->arena, &chat->request.unpruned, NULL);
    chat->exchange.reader = &reader;
    exchange_send(&chat->exchange);
}

static void on_rules(struct job *job, const cJSON *rules)
{
    struct chat *chat = ((struct exchange *)job->state)->context;

    chat->request.host.rules = rules ? json_copy(&job->arena, rules) : NULL;
    send_request(chat);
}

/* Asks the extension for the user's rules first, if the request is to have our own prompt. */
static void ask_service(struct chat *chat)
{
    const struct chat_request *request = &chat->request;

    chat->exchange.context = chat;
    if (request->params.has_rules_hook && !request->toolset.empty && !request->toolset.external)
        job_ask(chat->job, &(struct event){ EVENT_RULES, request->host.workspace.cwd }, on_rules);
    else
        send_request(chat);
}

static enum call_status status_of(const struct host *host, const struct past_call *call)
{
    EACH(outcome, call->outcomes) {
        const struct background_job *job = background_job_of(host->jobs, outcome->step.id);

        if (job && !job->serves)
            return MAX(call->status, CALL_RUNNING);
    }
    return call->status;
}

static void finish_without_request(struct chat *chat)
{
    /* No tokens are spent, but pi's context gauge reads the latest message. */
    exchange_emit_usage(&chat->exchange,
                        transcript_context_tokens(&chat->job->arena, &chat->request.unpruned));
    finish(chat);
}

/* Hands over more calls of the last reply. False if the reply now parses into other calls. */
static bool continue_reply(struct chat *chat, const struct past_reply *pending)
{
    const struct turn_state *earlier = &pending->state;
    struct arena *arena = &chat->job->arena;
    struct reply reply;

    reply_init(&reply, arena, &chat->request.toolset);
    reply_feed(&reply, earlier->raw);
    reply_finish(&reply, earlier->cut_short);

    struct plan plan = plan_make(
        arena, &reply, &(struct plan_source){ earlier->native_calls, str(""), earlier->trust });

    if (!same(plan.calls_hash, earlier->calls_hash) || plan.calls.len != earlier->calls.len)
        return false;
    for (size_t i = 0; i < plan.calls.len; i++) {
        plan.calls.at[i].status = status_of(&chat->request.host, &earlier->calls.at[i]);
        plan.calls.at[i].read_on_at = earlier->calls.at[i].notebook.next_line;
    }
    chat->request.host.history = transcript_file_history(arena, &chat->request.unpruned, pending);
    chat->state.continues = true;
    chat->state.next_call = earlier->next_call;
    chat->state.next_part = earlier->next_part;
    handover_next(&chat->presenter, &plan, &chat->state, NULL);
    finish_without_request(chat);
    return true;
}

static const char *new_id_stem(struct arena *arena, const char *session_open_id)
{
    static uint64_t turns;

    return format(arena, "cline_%012" PRIx64,
                  str_hash(str(session_open_id), (uint64_t)os_time_ms() * 1024 + turns++) >> 16);
}

void chat_start(struct job *job, const cJSON *json)
{
    struct arena *arena = &job->arena;
    struct chat *chat = NEW(arena, struct chat);
    struct chat_request *request = &chat->request;

    if (job_failed(job, chat_request_read(request, job, json)))
        return;
    chat->job = job;
    chat->state.session_open_id = request->session_open_id;
    chat->reasoning = buf_new(arena);
    exchange_init(&chat->exchange, job, request, &chat->state);
    presenter_init(&chat->presenter, arena, &request->host, (struct sink){ emit, job },
                   new_id_stem(arena, request->session_open_id));

    /* A limit of one token always goes to the service: it is how pi keeps the cache warm. */
    if (request->params.max_tokens == 1) {
        ask_service(chat);
        return;
    }

    const struct past_reply *pending =
        transcript_pending(arena, &request->unpruned, request->session_open_id);

    if (pending && continue_reply(chat, pending))
        return;
    if (mentions_hand_over(&chat->presenter, request, &chat->state))
        finish_without_request(chat);
    else
        ask_service(chat);
}
