#include "commands/doctor.h"

#include "base/os.h"
#include "cline/api.h"
#include "cline/api_error.h"
#include "cline/catalog.h"
#include "commands/live_check.h"
#include "commands/stale_spec.h"
#include "generated/messages.h"
#include "net/proxy_tls.h"
#include "request/model_quirks.h"

enum grade { GRADE_OK, GRADE_NOTE, GRADE_FAIL };

struct doctor {
    const char *live_model;
    const cJSON *model; /* pi's description, or else the catalog's */
    size_t failures, live_checks;
    bool signed_in;
};

static void report(struct job *job, enum grade grade, const char *check, const char *text)
{
    static const char *const marks[] = { "ok", "note", "FAIL" };

    ((struct doctor *)job->state)->failures += grade == GRADE_FAIL;
    job_say(job, format(&job->arena, "%-4s  %s: %s", marks[grade], check, text));
}

static void finish(struct job *job)
{
    const struct doctor *doctor = job->state;

    job_done(
        job, NULL,
        json_member(&job->arena, "failures", json_number(&job->arena, (double)doctor->failures)));
}

static void check_build(struct job *job)
{
    const curl_version_info_data *curl = curl_version_info(CURLVERSION_NOW);
    struct os_system system = os_system(&job->arena);

    report(job, curl->ssl_version ? GRADE_OK : GRADE_FAIL, "build",
           msg_doctor_build(
               &job->arena, .version = PI_CLINE_VERSION, .system = system.name,
               .machine = system.machine, .cjson = cJSON_Version(), .curl = curl->version,
               .tls = curl->ssl_version ? curl->ssl_version : msg_doctor_no_tls(&job->arena)));
}

static void check_rg(struct job *job)
{
    bool found = os_find_program(&job->arena, config_search_path(&job->arena, &job->config), "rg");

    report(job, found ? GRADE_OK : GRADE_NOTE, "rg",
           found ? msg_doctor_installed(&job->arena) : msg_doctor_no_rg(&job->arena));
}

/* Only the names of variables are shown, since a report is made to be pasted. */
static void check_trust(struct job *job)
{
    static const char *const variables[] = { "CURL_CA_BUNDLE", "SSL_CERT_FILE", "SSL_CERT_DIR",
                                             EXTRA_CA_VARIABLE };
    struct arena *arena = &job->arena;
    const char *proxy = first_set_variable(&job->config, proxy_variables);
    struct buf used = buf_new(arena);
    CURLU *url = curl_url();

    if (proxy && curl_url_set(url, CURLUPART_URL, config_env(&job->config, proxy),
                              CURLU_GUESS_SCHEME | CURLU_NON_SUPPORT_SCHEME))
        report(job, GRADE_FAIL, "proxy", msg_doctor_bad_proxy(arena, .variable = proxy));
    else
        report(job, GRADE_OK, "proxy",
               proxy ? msg_doctor_from(arena, .variables = proxy) : msg_doctor_no_proxy(arena));
    curl_url_cleanup(url);

    for (size_t i = 0; i < COUNT(variables); i++) {
        const char *path = config_env(&job->config, variables[i]);

        if (path && !os_is_readable(path)) {
            report(job, GRADE_FAIL, "certificates",
                   msg_doctor_unreadable(arena, .variable = variables[i]));
            return;
        }
        if (path)
            buf_add_item(&used, ", ", variables[i]);
    }
    report(job, GRADE_OK, "certificates",
           used.len ? msg_doctor_from(arena, .variables = used.ptr)
                    : msg_doctor_system_certificates(arena));
}

static void next_live_check(struct job *job);

static void on_live_check(struct job *child, const struct event *event)
{
    if (event->type == EVENT_RETRY) {
        report(child->parent, GRADE_NOTE, "live",
               msg_doctor_retried(&child->arena, .how = event->text));
        return;
    }
    report(child->parent, json_get_bool(event->members, "failed") ? GRADE_FAIL : GRADE_OK, "live",
           event->text);
    next_live_check(child->parent);
}

static void next_live_check(struct job *job)
{
    static const char *const dialects[] = { "xml", "native" };
    struct doctor *doctor = job->state;
    cJSON *request = json_object(&job->arena);

    /* After one check for each dialect, a reasoning model gets one with thinking off. */
    if (doctor->live_checks == COUNT(dialects) + json_get_bool(doctor->model, "reasoning")) {
        finish(job);
        return;
    }
    json_add(&job->arena, request, "model", doctor->model);
    json_add_string(&job->arena, request, "dialect",
                    doctor->live_checks < COUNT(dialects) ? dialects[doctor->live_checks] : NULL);
    doctor->live_checks++;
    job_spawn(job, live_check_start, request, on_live_check);
}

static void on_catalog(struct job *child, const struct event *event)
{
    if (event->type == EVENT_DONE)
        report(child->parent, GRADE_OK, "catalog",
               msg_doctor_models(&child->arena, .count = json_get_count(event->members, "models")));
    else
        report(child->parent, GRADE_FAIL, "catalog",
               msg_doctor_no_catalog(&child->arena, .fault = event->text));

    struct job *job = child->parent;
    struct doctor *doctor = job->state;

    if (doctor->live_model && doctor->signed_in) {
        if (!doctor->model)
            doctor->model = catalog_describe(&job->arena, &job->config, doctor->live_model);
        /* Forget the model's quirks, so that each retry fix is reported. */
        model_quirks_save(&job->arena, &job->config, doctor->live_model, NULL);
        job_say(job, msg_doctor_spends(&job->arena, .model = doctor->live_model));
        next_live_check(job);
    } else {
        finish(job);
    }
}

static void on_user(struct job *job)
{
    const struct http *http = &job->http;
    struct doctor *doctor = job->state;
    failure_t failure = api_check_credential(&job->arena, job->config.credential);

    if (http->result || api_error_of_exchange(http).cause == CAUSE_HTML ||
        http->status / 100 == 3) {
        report(job, GRADE_FAIL, "service", api_error_explain_exchange(http));
        report(job, GRADE_NOTE, "credential and catalog", msg_doctor_not_checked(&job->arena));
        finish(job);
        return;
    }
    report(job, GRADE_OK, "service",
           config_env(&job->config, "CLINE_API_BASE_URL")
               ? msg_doctor_reachable_elsewhere(&job->arena)
               : msg_doctor_reachable(&job->arena));
    doctor->signed_in = !failure && http_ok(http);
    report(job, doctor->signed_in ? GRADE_OK : GRADE_FAIL, "credential",
           doctor->signed_in ? msg_doctor_accepted(&job->arena)
           : failure         ? failure
                             : api_error_explain_exchange(http));
    job_spawn(job, catalog_refresh, NULL, on_catalog);
}

void doctor_start(struct job *job, const cJSON *request)
{
    struct doctor *doctor = job->state = NEW(&job->arena, struct doctor);

    doctor->live_model = json_get_string(request, "live");
    doctor->model = json_get(request, "model");
    check_build(job);
    if (spec_is_stale(&job->arena))
        report(job, GRADE_FAIL, "spec", msg_spec_stale(&job->arena));
    check_rg(job);
    check_trust(job);
    api_request(job,
                &(struct api_request){
                    .path = "/api/v1/users/me",
                    .authorized = !api_check_credential(&job->arena, job->config.credential),
                    .timeout_ms = 10000,
                },
                on_user);
}
