#include "turn/chat.h"

#include <inttypes.h>

#include "base/clock.h"
#include "base/limits.h"
#include "base/log.h"
#include "cline/completion.h"
#include "cline/lessons.h"
#include "cline/usage.h"
#include "config/settings.h"
#include "generated/messages.h"
#include "prompt/environment.h"
#include "transcript/loops.h"
#include "turn/handover.h"
#include "turn/mender.h"
#include "turn/payload.h"

#define DEFAULT_LONGEST_RETRY_WAIT_MS 60000

/* After [DONE], how long the body may take to end so that its connection can be used again. */
#define LINGER_MS 200

struct chat {
    struct chat_request request;
    struct turn_state state;
    struct presenter presenter;
    struct chat_body body;
    struct completion completion;
    struct reply reply;
    struct buf reasoning;
    bool responded, streaming;
    struct mender mender;
    struct fault refusal; /* the one being mended */
    struct str sent;      /* the body as it last went out, if a hook replaced it */
    const char *failure;  /* to report once a Retry-After has passed */
};

static void emit(void *job, const cJSON *event)
{
    job_emit(job, event);
}

static bool has_hook(const struct chat *chat, const char *name)
{
    return json_has_string(json_get(chat->request.json, "hooks"), name);
}

static void emit_state(struct job *job)
{
    struct chat *chat = job->state;
    cJSON *event = json_typed(&job->arena, "state");

    json_add_string(&job->arena, event, "state",
                    state_encode(&job->arena, &chat->state, presenter_visible(&chat->presenter)));
    job_emit(job, event);
}

static void emit_usage(struct job *job, size_t context_if_unknown)
{
    struct chat *chat = job->state;
    struct arena *arena = &job->arena;
    cJSON *event = json_typed(arena, "usage");

    json_add(arena, event, "usage",
             usage_for_pi(arena, json_parse(arena, buf_str(&chat->completion.usage)),
                          chat->request.model, context_if_unknown));
    json_add_count(arena, event, "maxTokens", chat->body.fitting.lessons.output_limit);
    json_add_count(arena, event, "contextWindow", chat->body.fitting.lessons.window);
    json_add_string(arena, event, "responseId", chat->completion.id);
    if (!same(chat->completion.model, json_get_string(chat->request.model, "id")))
        json_add_string(arena, event, "responseModel", chat->completion.model);
    job_emit(job, event);
}

static void finish(struct job *job)
{
    struct chat *chat = job->state;
    cJSON *event = json_typed(&job->arena, "done");

    /*
     * With "length", pi 0.73.1 runs the calls and 1.10 refuses
     * them; we have judged them already.
     */
    json_add_string(&job->arena, event, "stopReason",
                    chat->presenter.call_count ? "toolUse"
                    : chat->state.cut_short    ? "length"
                                               : "stop");
    chat->state.complete = true;
    emit_state(job);
    job_finish(job, event);
}

static void report_failure(struct job *job)
{
    job_fail(job, ((struct chat *)job->state)->failure);
}

static void fail(struct job *job, struct fault fault)
{
    struct chat *chat = job->state;
    struct arena *arena = &job->arena;
    const cJSON *headers = job->http.headers;
    double longest =
        json_get_number(chat->request.json, "maxRetryDelayMs", DEFAULT_LONGEST_RETRY_WAIT_MS);
    enum verdict verdict;

    chat->failure =
        fault_explain(arena, fault, headers, json_get_string(chat->request.model, "id"), &verdict);
    emit_usage(job, 0);

    /*
     * pi retries on a schedule of its own, so the wait is made
     * here, before it hears of the fault.
     */
    int64_t wait = verdict == VERDICT_RETRY ? fault_retry_after_ms(job->http.status, headers) : 0;
    const char *seconds = format(arena, "%" PRId64 " s", (wait + 999) / 1000);

    if (longest > 0 && (double)wait > longest) {
        job_fail(job, format(arena,
                             "Cline asks for a pause of %s, longer than pi waits; try again then, "
                             "or pick another model with /model.",
                             fault_defuse(arena, seconds, VERDICT_FINAL)));
    } else if (wait) {
        cJSON *event = json_typed(arena, "progress");

        json_add_string(arena, event, "text",
                        format(arena, "Cline asks for a pause of %s", seconds));
        job_emit(job, event);
        job_sleep(job, wait, report_failure);
    } else {
        report_failure(job);
    }
}

/* What `pi-cline translate` needs to replay the reply. */
static void log_reply(struct job *job)
{
    const struct chat *chat = job->state;
    struct arena *arena = &job->arena;
    cJSON *record = json_object(arena);

    json_add_string(arena, record, "text", chat->state.raw.ptr);
    json_add_string(arena, record, "reasoning", chat->reasoning.ptr);
    json_add(arena, record, "nativeCalls", chat->state.native_calls);
    json_add_string(arena, record, "finish", chat->completion.finish_reason);
    json_add_string(arena, record, "cwd", chat->request.host.workspace.cwd);
    json_add(arena, record, "tools", chat->request.toolset.declared);
    log_record("reply", record);
}

static void take_reply(struct job *job)
{
    struct chat *chat = job->state;
    struct arena *arena = &job->arena;
    struct turn_state *state = &chat->state;

    state->cut_short = finish_is_cut(chat->completion.finish_reason);
    state->prefix = chat->body.prefix;
    state->raw = buf_str(&chat->reply.lexer.text);
    if (!chat->request.toolset.empty)
        state->native_calls = completion_calls(&chat->completion, chat->presenter.id_stem);
    if (json_first(state->native_calls))
        state->reasoning_details = completion_details(&chat->completion);
    log_reply(job);
    reply_finish(&chat->reply, state->cut_short);

    struct plan plan =
        plan_make(arena, &chat->reply, state->native_calls, buf_str(&chat->reasoning));

    EACH(item, chat->reply.items)
        if (item->kind == ITEM_THINKING)
            state->reasoning = chat->reasoning.ptr;

    /* A caller that set a tiny limit, as pi does to keep the cache warm, expects no text. */
    if (!plan.calls.len && !chat->reply.said_something &&
        !(state->cut_short && json_get_count(chat->request.json, "maxTokens"))) {
        fail(job, (struct fault){ CAUSE_EMPTY });
        return;
    }
    handover_first(&chat->presenter, &chat->reply, &plan, state, NULL);
    emit_usage(job, chat->body.tokens + state->raw.len / 4);

    /* A guest has no loop in which the model could be told of its mistake. */
    EACH(step, state->steps)
        if (step->failed && chat->request.toolset.guest && !plan.only_thinking)
            job_fail(job, msg_guest_call_unusable(arena, step->text));
    finish(job);
}

static void offer_request(struct job *job);

static void mend_or_fail(struct job *job, struct fault fault)
{
    struct chat *chat = job->state;

    chat->refusal = fault;
    if (!chat->completion.has_output &&
        mender_mend(&chat->mender, job, &chat->request, &chat->state, fault, &chat->body))
        offer_request(job);
    else
        fail(job, fault);
}

static void conclude(struct job *job)
{
    struct chat *chat = job->state;
    struct completion *completion = &chat->completion;
    struct http *http = &job->http;

    job->on_wake = NULL;
    http_close(http, job->loop->multi);
    if (completion_finish(completion))
        take_reply(job);
    else if (completion->failed)
        mend_or_fail(job, completion->fault);
    else if (http_ok(http) && !http->body.len)
        fail(job, (struct fault){ chat->streaming ? CAUSE_CUT : CAUSE_EMPTY });
    else
        mend_or_fail(job, fault_of_exchange(http));
}

static void on_text(void *context, struct str text)
{
    reply_feed(&((struct chat *)context)->reply, text);
}

static void on_reasoning(void *context, struct str text)
{
    struct chat *chat = context;

    /* Text that came earlier is shown earlier. */
    presenter_follow(&chat->presenter, &chat->reply);
    presenter_reasoning(&chat->presenter, text);
    buf_add(&chat->reasoning, text);
}

static void emit_events(struct job *job, struct buf *events)
{
    struct arena scratch = { 0 };

    if (events->len)
        job_emit_attached(job, json_typed(&scratch, "events"),
                          str(format(&scratch, "[%s]", events->ptr)));
    buf_resize(events, 0);
    arena_release(&scratch);
}

static void take_body(struct job *job)
{
    struct chat *chat = job->state;
    struct completion *completion = &chat->completion;
    struct buf *body = &job->http.body;
    char first = body->ptr[str_skip_space(buf_str(body), 0)];

    /* JSON or HTML in place of a stream is read once it is whole. */
    chat->streaming |= first && first != '{' && first != '<';
    if (chat->streaming) {
        completion_feed(completion, buf_str(body));
        buf_resize(body, 0);
    } else if (first == '{' && job->http.done && http_ok(&job->http)) {
        completion_take_whole(completion, buf_str(body));
    }
    if (completion->has_output && chat->mender.how) {
        lessons_save(&job->arena, &job->config, json_get_string(chat->request.model, "id"),
                     &chat->body.fitting.lessons);
        chat->mender.how = NULL;
    }
    emit_events(job, &completion->events);
    presenter_follow(&chat->presenter, &chat->reply);
    if (completion->calls.len)
        presenter_progress(&chat->presenter, LAST(completion->calls).name,
                           LAST(completion->calls).text.len);
    presenter_flush(&chat->presenter);
}

static void on_http(struct job *job)
{
    struct chat *chat = job->state;
    const struct http *http = &job->http;

    if (http->status >= 200 && !chat->responded) {
        cJSON *event = json_typed(&job->arena, "response");

        chat->responded = true;
        json_add_number(&job->arena, event, "status", (double)http->status);
        json_add(&job->arena, event, "headers", http->headers);
        job_emit(job, event);
    }
    if (http->status / 100 == 2)
        take_body(job);
    if (http->done || chat->completion.failed)
        conclude(job);
    else if (chat->completion.ended && !job->on_wake)
        job_sleep(job, LINGER_MS, conclude);
}

static void expect_reply(struct job *job)
{
    struct chat *chat = job->state;

    chat->responded = chat->streaming = false;
    completion_init(&chat->completion, &job->arena);
    chat->completion.on_text = on_text;
    chat->completion.on_reasoning = on_reasoning;
    chat->completion.context = chat;
    chat->completion.keep_events = has_hook(chat, "events");
}

static void report_mend(struct job *job)
{
    const struct mender *mender = &((struct chat *)job->state)->mender;
    cJSON *event = json_typed(&job->arena, "mend");

    json_add_string(&job->arena, event, "rule", mender->rule);
    json_add_string(&job->arena, event, "text", mender->how);
    log_record("mend", event);
    job_emit(job, event);
}

static void send_request(struct job *job, const cJSON *replacement)
{
    struct chat *chat = job->state;
    struct str json =
        replacement ? str(json_print(&job->arena, replacement)) : buf_str(&chat->body.json);

    /* A hook has put back what was mended, so that member is not ours. */
    if (replacement && str_eq(json, chat->sent)) {
        fail(job, chat->refusal);
        return;
    }
    if (json.len > MAX_REQUEST_BYTES) {
        job_fail(job, REQUEST_TOO_LARGE);
        return;
    }
    if (chat->mender.how)
        report_mend(job);
    chat->sent = replacement ? json : str("");
    expect_reply(job);
    log_record("request", json_raw(&job->arena, json.ptr));
    job_request(job,
                &(struct http_request){
                    .path = "/api/v1/chat/completions",
                    .body = json,
                    .authorized = true,
                    .stream = true,
                    .timeout_ms = job->config.idle_ms,
                    .task_id = json_get_string(chat->request.json, "sessionId"),
                },
                on_http);
}

static void offer_request(struct job *job)
{
    struct chat *chat = job->state;

    if (has_hook(chat, "payload"))
        payload_offer(job, &chat->body, send_request);
    else
        send_request(job, NULL);
}

static void ask_service(struct job *job)
{
    struct chat *chat = job->state;
    struct arena *arena = &job->arena;
    const char *problem = transcript_stuck(arena, &chat->request.transcript);

    if (!problem && !chat->request.toolset.empty)
        problem = settings_dialect(arena, &job->config, json_get_string(chat->request.model, "id"),
                                   &chat->state.native);
    if (!problem && !chat->request.toolset.empty)
        problem = settings_check(arena, &job->config);
    if (problem) {
        job_fail(job, problem);
        return;
    }
    if (!chat->request.toolset.empty)
        prompt_environment(arena, &chat->request.host, &chat->request.transcript,
                           json_get_count(chat->request.model, "contextWindow"), &chat->state);
    if (!body_build(job, &chat->request, &chat->state,
                    lessons_load(arena, &job->config, json_get_string(chat->request.model, "id")),
                    &chat->body))
        return;

    /* Sent now, so that even a turn that is cut off records what its request said. */
    emit_state(job);
    offer_request(job);
}

/* Hands over more calls of the last reply. False if it no longer reads as it did. */
static bool continue_reply(struct job *job, const struct turn_state *earlier)
{
    struct chat *chat = job->state;
    struct reply reply;

    reply_init(&reply, &job->arena, &chat->request.toolset);
    reply_feed(&reply, earlier->raw);
    reply_finish(&reply, earlier->cut_short);

    struct plan plan = plan_make(&job->arena, &reply, earlier->native_calls, str(""));

    if (!same(plan.digest, earlier->plan))
        return false;
    chat->state.continues = true;
    chat->state.next_call = earlier->next_call;
    chat->state.next_part = earlier->next_part;
    handover_next(&chat->presenter, &plan, &chat->state, NULL);

    /* No tokens are spent, but pi's context gauge reads the latest message. */
    emit_usage(job, transcript_context_tokens(&job->arena, &chat->request.transcript));
    finish(job);
    return true;
}

static const char *new_id_stem(struct arena *arena, const char *run)
{
    static uint64_t turns;

    return format(arena, "cline_%012" PRIx64,
                  str_hash(str(run), (uint64_t)clock_wall_ms() * 1024 + turns++) >> 16);
}

static void begin(struct job *job)
{
    struct arena *arena = &job->arena;
    struct chat *chat = job->state;

    chat->state.run = str(json_get_string(chat->request.json, "run")).ptr;
    chat->reasoning = buf_new(arena);
    presenter_init(&chat->presenter, arena, &chat->request.host, (struct sink){ emit, job },
                   new_id_stem(arena, chat->state.run));
    reply_init(&chat->reply, arena, &chat->request.toolset);
    expect_reply(job);

    /* pi warms the cache by asking for one token, which only a real request can do. */
    if (json_get_count(chat->request.json, "maxTokens") != 1)
        chat->request.pending =
            transcript_pending(arena, &chat->request.transcript, chat->state.run);
    if (chat->request.pending && continue_reply(job, &chat->request.pending->state))
        return;
    chat->request.pending = NULL;
    ask_service(job);
}

void chat_start(struct job *job, const cJSON *request)
{
    struct chat *chat = job->state = NEW(&job->arena, struct chat);

    if (chat_request_read(&chat->request, job, request))
        begin(job);
}
