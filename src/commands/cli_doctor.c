/* The doctor outside of pi. */
#include <stdio.h>

#include "base/limits.h"
#include "base/os.h"
#include "base/path.h"
#include "commands/cli.h"
#include "commands/doctor.h"
#include "generated/messages.h"

struct session {
    struct loop loop; /* first, so that job->loop can be cast to the session */
    int status;
};

static void print_event(struct job *job, const struct event *event)
{
    struct session *session = (struct session *)job->loop;

    if (event->type == EVENT_SAY)
        puts(event->text);
    else if (event->type == EVENT_ERROR)
        puts(msg_doctor_bad_settings(&job->arena, .fault = event->text));
    else if (!json_get_count(event->members, "failures"))
        session->status = STATUS_OK;
    fflush(stdout);
}

/* pi's stored credential, only read: a refresh outside pi's lock could strand a running pi. */
static const char *stored_credential(struct arena *arena)
{
    struct buf text = buf_new(arena);

    (void)os_read_file(
        path_join(arena, config_agent_dir(arena, &(struct config){ 0 }), "auth.json"), MIB, &text);

    const cJSON *entry = json_get(json_parse(arena, buf_str(&text)), "cline");
    const char *key = json_get_string(entry, "key"), *access = json_get_string(entry, "access");
    double valid_until = json_get_number(entry, "validUntil", json_get_number(entry, "expires", 0));

    if ((key && key[0] && strchr("!$", key[0])) || (access && valid_until < (double)os_time_ms())) {
        puts(msg_doctor_credential_in_pi(arena));
        return NULL;
    }
    return key ? key : access;
}

int cli_doctor(struct arena *arena, const struct options *options)
{
    struct session session = { .status = STATUS_FAILED };
    cJSON *request = json_object(arena);

    if (options->live != (options->model != NULL))
        return cli_error(STATUS_USAGE, msg_cli_live_needs_model(arena));

    const char *credential = stored_credential(arena);

    json_add_string(arena, request, "apiKey",
                    credential ? credential : os_variable("CLINE_API_KEY"));
    json_add_string(arena, request, "live", options->model);
    loop_init(&session.loop);

    struct job *job = job_new(&session.loop, print_event);

    job->config = config_read(request);
    doctor_start(job, request);
    while (loop_reap(&session.loop))
        loop_turn(&session.loop, -1);
    loop_release(&session.loop);
    return session.status;
}
