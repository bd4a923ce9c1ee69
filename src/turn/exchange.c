#include "turn/exchange.h"

#include "base/log.h"
#include "cline/api.h"
#include "cline/usage.h"
#include "generated/messages.h"
#include "request/dialect.h"
#include "request/environment.h"
#include "request/model_quirks.h"
#include "request/retry_fix.h"

/* After [DONE], how long the body may take to end so that its connection can be used again. */
#define LINGER_MS 200

void exchange_init(struct exchange *exchange, struct job *job, const struct chat_request *request,
                   struct turn_state *state)
{
    *exchange = (struct exchange){ .job = job, .request = request, .state = state };
    completion_init(&exchange->completion, &job->arena);
    job->state = exchange;
}

/* Chooses the dialect, and writes the environment details, which depend on it. */
static failure_t set_dialect(struct exchange *exchange, struct model_quirks quirks)
{
    const struct chat_request *request = exchange->request;
    struct job *job = exchange->job;
    bool is_retry = exchange->body.json.len;
    struct dialect dialect;
    failure_t failure =
        dialect_choose(&job->arena, &job->config, request->params.model, quirks, &dialect);

    if (failure || (is_retry && dialect.native == exchange->state->native))
        return failure;
    exchange->state->native = dialect.native;
    request_environment(&job->arena, &request->host, &request->transcript, &request->params,
                        exchange->state);
    return NULL;
}

static failure_t build_body(struct exchange *exchange, struct model_quirks quirks,
                            struct chat_body *body)
{
    const struct chat_request *request = exchange->request;
    const struct body_source source = {
        .config = &exchange->job->config,
        .params = &request->params,
        .host = &request->host,
        .transcript = &request->transcript,
        .images = &exchange->images,
        .state = exchange->state,
    };
    failure_t failure = request->toolset.empty ? NULL : set_dialect(exchange, quirks);

    return failure ? failure : body_build(&exchange->job->arena, &source, quirks, body);
}

failure_t exchange_prepare(struct exchange *exchange)
{
    struct job *job = exchange->job;
    const char *model = exchange->request->params.model_id;

    exchange->images = images_find(&job->arena, &exchange->request->transcript, model);
    return build_body(exchange, model_quirks_load(&job->arena, &job->config, model),
                      &exchange->body);
}

/* The service's usage, or an estimate if the stream broke off: the usage comes last. */
static cJSON *count_usage(const struct exchange *exchange, size_t context_if_unknown)
{
    const struct completion *completion = &exchange->completion;
    const struct chat_request *request = exchange->request;
    struct arena *arena = &exchange->job->arena;
    const cJSON *reported = json_parse(arena, buf_str(&completion->usage));
    bool failed_midway = exchange->failure && completion->has_output && !reported;

    if (!completion->cut_off && !failed_midway)
        return usage_for_pi(arena, reported, request->params.model, context_if_unknown);

    const struct usage_estimate estimate = {
        .input = exchange->body.tokens,
        .repeated = transcript_context_tokens(arena, &request->transcript),
        .output_bytes = completion->size,
        .context = context_if_unknown,
    };

    return usage_estimated(arena, reported, request->params.model, estimate);
}

void exchange_emit_usage(const struct exchange *exchange, size_t context_if_unknown)
{
    const struct completion *completion = &exchange->completion;
    const struct model_quirks *quirks = &exchange->body.options.quirks;
    struct arena *arena = &exchange->job->arena;
    const struct chat_params *params = &exchange->request->params;
    cJSON *usage = json_member(arena, "usage", count_usage(exchange, context_if_unknown));

    json_add_string(arena, usage, "responseId", completion->id);
    if (!same(completion->model, params->model_id))
        json_add_string(arena, usage, "responseModel", completion->model);
    json_add_count(arena, usage, "maxTokens", quirks->output_limit);
    json_add_count(arena, usage, "contextWindow", quirks->window);
    job_emit(exchange->job, &(struct event){ EVENT_USAGE, .members = usage });
}

static void report_failure(struct job *job)
{
    job_fail(job, ((struct exchange *)job->state)->failure);
}

void exchange_fail(struct exchange *exchange, struct api_error error)
{
    struct job *job = exchange->job;
    struct arena *arena = &job->arena;
    const cJSON *headers = job->http.headers;
    double longest = exchange->request->params.max_retry_delay_ms;
    enum verdict verdict;

    exchange->failure =
        api_error_explain(arena, error, headers, exchange->request->params.model_id, &verdict);
    exchange_emit_usage(exchange, 0);

    /* Wait out a Retry-After before reporting the error: pi retries on a schedule of its own. */
    int64_t wait =
        verdict == VERDICT_RETRY ? api_error_retry_after_ms(job->http.status, headers) : 0;
    const char *seconds = format(arena, "%lld", (long long)(wait + 999) / 1000);

    if (longest > 0 && (double)wait > longest) {
        job_fail(job, msg_pause_too_long(
                          arena, .seconds = api_error_defuse(arena, seconds, VERDICT_FINAL)));
    } else if (wait) {
        job_emit(job, &(struct event){ EVENT_PROGRESS, msg_pause(arena, .seconds = seconds) });
        job_sleep(job, wait, report_failure);
    } else if (verdict == VERDICT_RENEW && !exchange->completion.has_output) {
        api_fail_unauthorized(job, exchange->failure);
    } else {
        report_failure(job);
    }
}

static double last_reply_time(const struct messages *messages)
{
    for (size_t i = messages->len; i--;)
        if (messages->at[i].from == FROM_MODEL)
            return (double)MAX(messages->at[i].timestamp, 1);
    return 0;
}

/* Rebuilds the body by the first rule that fits and makes a difference. False if there is none. */
static bool fix_body(struct exchange *exchange, struct api_error error)
{
    struct arena *arena = &exchange->job->arena;
    struct chat_body *body = &exchange->body, fixed;
    const struct rejected_request rejected = {
        .facts = api_error_gather(arena, error, NULL),
        .model = exchange->request->params.model_id,
        .options = &body->options,
        .images = &exchange->images,
        .input_tokens = body->tokens,
        .bytes = body->json.len,
        .last_reply_time = last_reply_time(&exchange->request->transcript.messages),
    };

    EACH(rule, spec_errors.mend.rules) {
        struct model_quirks quirks = body->options.quirks;
        uint32_t bit = retry_fix_drops_images(rule->member) ? 0 : 1U << rule->member;
        const char *how =
            exchange->fixed & bit ? NULL : retry_fix_apply(arena, rule, &rejected, &quirks);

        if (!how || build_body(exchange, quirks, &fixed))
            continue;

        /* The fix changed nothing: the user set that member, or we did not send it. */
        if (str_eq(buf_str(&fixed.json), buf_str(&body->json))) {
            buf_release(&fixed.json);
            continue;
        }
        buf_release(&body->json);
        *body = fixed;
        exchange->fixed |= bit;
        exchange->fix_rule = rule->name;
        exchange->fix = how;
        exchange->rejected = error;
        return true;
    }
    return false;
}

static void retry_or_fail(struct exchange *exchange, struct api_error error)
{
    if (!exchange->completion.has_output && fix_body(exchange, error))
        exchange_send(exchange);
    else
        exchange_fail(exchange, error);
}

static void conclude(struct job *job)
{
    struct exchange *exchange = job->state;
    struct completion *completion = &exchange->completion;
    struct http *http = &job->http;

    job->on_wake = NULL;
    http_close(http, job->loop->multi);
    if (completion_finish(completion))
        exchange->reader->on_reply(exchange->context);
    else if (completion->failed)
        retry_or_fail(exchange, completion->error);
    else if (http_ok(http) && !http->body.len)
        exchange_fail(exchange,
                      (struct api_error){ exchange->streaming ? CAUSE_CUT : CAUSE_EMPTY });
    else
        retry_or_fail(exchange, api_error_of_exchange(http));
}

/* Remembers the fixes, and the images that were dropped, now that the request has been taken. */
static void keep_fixes(struct exchange *exchange)
{
    struct job *job = exchange->job;
    size_t dropped = cJSON_GetArraySize(exchange->images.newly_dropped);

    exchange->answered = true;
    exchange->state->dropped_images = exchange->images.newly_dropped;
    if (dropped)
        job_say(job, msg_images_dropped(&job->arena, .count = dropped));
    if (exchange->fix)
        model_quirks_save(&job->arena, &job->config, exchange->request->params.model_id,
                          &exchange->body.options.quirks);
}

static void take_body(struct exchange *exchange)
{
    struct job *job = exchange->job;
    struct completion *completion = &exchange->completion;
    struct buf *body = &job->http.body;
    char first = body->ptr[str_skip_space(buf_str(body), 0)];

    /* JSON or HTML in place of a stream is read once it is whole. */
    exchange->streaming |= first && first != '{' && first != '<';
    if (exchange->streaming) {
        completion_feed(completion, buf_str(body));
        buf_resize(body, 0);
    } else if (first == '{' && job->http.done && http_ok(&job->http)) {
        completion_take_whole(completion, buf_str(body));
    }
    if (completion->has_output && !exchange->answered)
        keep_fixes(exchange);
    completion_pass_events(completion, job);
    exchange->reader->on_pause(exchange->context);
}

static void on_http(struct job *job)
{
    struct exchange *exchange = job->state;
    const struct http *http = &job->http;

    if (http->status >= 200 && !exchange->responded) {
        cJSON *response = json_member(&job->arena, "headers", http->headers);

        json_add_number(&job->arena, response, "status", (double)http->status);
        exchange->responded = true;
        job_emit(job, &(struct event){ EVENT_RESPONSE, .members = response });
    }
    if (http->status / 100 == 2)
        take_body(exchange);
    if (http->done || exchange->completion.failed)
        conclude(job);
    else if (exchange->completion.ended && !job->on_wake)
        job_sleep(job, LINGER_MS, conclude);
}

static void expect_reply(struct exchange *exchange)
{
    struct completion *completion = &exchange->completion;

    exchange->responded = exchange->streaming = false;
    completion_init(completion, &exchange->job->arena);
    completion->on_text = exchange->reader->on_text;
    completion->on_reasoning = exchange->reader->on_reasoning;
    completion->context = exchange->context;
    completion->keep_events = exchange->request->params.has_events_hook;
}

static void send_body(struct job *job, const cJSON *replacement)
{
    struct exchange *exchange = job->state;
    struct arena *arena = &job->arena;
    struct str json = replacement ? str(str_dup(arena, str(json_as_text(arena, replacement))))
                                  : buf_str(&exchange->body.json);

    /* A hook has undone the fix, so the request would be refused again. */
    if (replacement && str_eq(json, exchange->hooks_body)) {
        exchange_fail(exchange, exchange->rejected);
        return;
    }
    if (job_failed(job, body_check_size(arena, json.len)))
        return;
    if (exchange->fix) {
        log_record("mend",
                   json_string(arena, format(arena, "%s: %s", exchange->fix_rule, exchange->fix)));
        job_emit(job, &(struct event){ EVENT_RETRY, exchange->fix });
    }
    exchange->hooks_body = replacement ? json : str("");
    expect_reply(exchange);
    log_record("request", json_raw(arena, json.ptr));
    api_request(job,
                &(struct api_request){
                    .path = "/api/v1/chat/completions",
                    .body = json,
                    .authorized = true,
                    .stream = true,
                    .timeout_ms = job->config.idle_ms,
                    .task_id = exchange->request->params.session_id,
                },
                on_http);
}

void exchange_send(struct exchange *exchange)
{
    if (exchange->request->params.has_payload_hook)
        job_ask(exchange->job, &(struct event){ EVENT_PAYLOAD, exchange->body.json.ptr },
                send_body);
    else
        send_body(exchange->job, NULL);
}
