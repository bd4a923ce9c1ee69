#include "net/job.h"

#include "base/bug.h"
#include "base/os.h"

#define LONGEST_WAIT_MS 60000

void loop_init(struct loop *loop)
{
    if (curl_global_init(CURL_GLOBAL_DEFAULT))
        out_of_memory();
    *loop = (struct loop){ .multi = curl_multi_init(), .polled_at = os_monotonic_ms() };
    if (!loop->multi)
        out_of_memory();
}

struct job *job_new(struct loop *loop, job_listener *listener)
{
    struct arena arena = { 0 };
    struct job *job = NEW(&arena, struct job);

    *job = (struct job){ .loop = loop, .next = loop->jobs, .arena = arena, .listener = listener };
    loop->jobs = job;
    return job;
}

void job_spawn(struct job *parent, job_operation *operation, const cJSON *request,
               job_listener *listener)
{
    struct job *child = job_new(parent->loop, listener);

    child->parent = parent;
    child->config = parent->config;
    operation(child, request);
}

static void drop(struct job *job)
{
    job->finished = true;
    http_close(&job->http, job->loop->multi);
    for (struct job *other = job->loop->jobs; other; other = other->next)
        if (other->parent == job && !other->finished)
            drop(other);
}

bool loop_reap(struct loop *loop)
{
    for (struct job **link = &loop->jobs; *link;) {
        struct job *job = *link;
        struct arena arena = job->arena; /* copied, since releasing it frees `job` */

        if (job->finished) {
            *link = job->next;
            arena_release(&arena);
        } else {
            link = &job->next;
        }
    }
    return loop->jobs;
}

void loop_release(struct loop *loop)
{
    for (struct job *job = loop->jobs; job; job = job->next)
        drop(job);
    loop_reap(loop);
    curl_multi_cleanup(loop->multi);
    curl_global_cleanup();
}

void job_emit(struct job *job, const struct event *event)
{
    if (!job->finished)
        job->listener(job, event);
}

void job_ask(struct job *job, const struct event *event,
             void (*on_answer)(struct job *job, const cJSON *answer))
{
    BUG_ON(job->on_answer);
    job->on_answer = on_answer;
    job_emit(job, event);
}

void job_answer(struct job *job, const cJSON *answer)
{
    void (*on_answer)(struct job *, const cJSON *) = job->on_answer;

    job->on_answer = NULL;
    if (on_answer)
        on_answer(job, answer);
}

void job_finish(struct job *job, const struct event *event)
{
    if (!job->finished) {
        drop(job);
        job->listener(job, event);
    }
}

failure_t job_request(struct job *job, const struct http_request *request,
                      void (*on_http)(struct job *job))
{
    BUG_ON(job->http.easy);
    job->on_http = on_http;
    return http_open(&job->http, &job->arena, job->loop->multi, &job->config, request);
}

void job_sleep(struct job *job, int64_t ms, void (*on_wake)(struct job *job))
{
    job->wake_at = os_monotonic_ms() + ms;
    job->on_wake = on_wake;
}

static int wait_ms(const struct loop *loop)
{
    int64_t now = os_monotonic_ms(), until = now + LONGEST_WAIT_MS;

    for (const struct job *job = loop->jobs; job; job = job->next) {
        if (job->on_wake)
            until = MIN(until, job->wake_at);
        if (job->http.easy)
            until = MIN(until, job->http.fresh && job->http.stream ? now : job->http.deadline);
    }
    return (int)MAX(until - now, 0);
}

static void serve(struct job *job, int64_t now)
{
    struct http *http = &job->http;
    void (*on_wake)(struct job *) = job->on_wake;

    if (http->easy && http_poll(http, now)) {
        if (http->done)
            http_close(http, job->loop->multi);
        job->on_http(job);
        http_resume(http);
    } else if (on_wake && job->wake_at <= now) {
        job->on_wake = NULL;
        on_wake(job);
    }
}

void loop_turn(struct loop *loop, int fd)
{
    struct curl_waitfd input = { .fd = fd, .events = CURL_WAIT_POLLIN };
    int unused;

    /* Extend each deadline by the time since the last poll: a slow reader may have blocked us. */
    for (struct job *job = loop->jobs; job; job = job->next)
        job->http.deadline += os_monotonic_ms() - loop->polled_at;
    curl_multi_poll(loop->multi, &input, fd >= 0, wait_ms(loop), NULL);
    curl_multi_perform(loop->multi, &unused);
    for (CURLMsg *message; (message = curl_multi_info_read(loop->multi, &unused));)
        if (message->msg == CURLMSG_DONE)
            http_ended(message->easy_handle, message->data.result);

    loop->polled_at = os_monotonic_ms();
    for (struct job *job = loop->jobs; job; job = job->next)
        if (!job->finished)
            serve(job, loop->polled_at);
}
