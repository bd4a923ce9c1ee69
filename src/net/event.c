#include "net/event.h"

#include "base/log.h"
#include "base/utf8.h"

static const char *fit_to_show(struct arena *arena, const char *text)
{
    struct buf printable = buf_new(arena);

    utf8_add_printable(&printable, str(secret_redact(arena, str(text))));
    return printable.ptr;
}

void job_done(struct job *job, const char *text, const cJSON *members)
{
    job_finish(job, &(struct event){ EVENT_DONE, text, members });
}

void job_say(struct job *job, const char *text)
{
    job_emit(job, &(struct event){ EVENT_SAY, fit_to_show(&job->arena, text) });
}

void job_fail(struct job *job, const char *message)
{
    job_fail_with(job, message, NULL);
}

void job_fail_with(struct job *job, const char *message, const cJSON *members)
{
    message = fit_to_show(&job->arena, message);
    log_record("error", json_with(&job->arena, json_typed(&job->arena, "error"), "message",
                                  json_string(&job->arena, message)));
    job_finish(job, &(struct event){ EVENT_ERROR, message, members });
}

bool job_failed(struct job *job, failure_t failure)
{
    if (failure)
        job_fail(job, failure);
    return failure;
}
