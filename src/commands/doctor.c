#include "commands/doctor.h"

#include <sys/utsname.h>
#include <unistd.h>

#include "base/file.h"
#include "cline/catalog.h"
#include "cline/fault.h"
#include "cline/lessons.h"
#include "generated/messages.h"
#include "net/proxy_tls.h"

enum grade { GRADE_OK, GRADE_NOTE, GRADE_FAIL };

struct doctor {
    const char *live_model;
    const cJSON *model; /* as pi describes it, or else the catalog */
    size_t failures, trials;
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
    cJSON *event = json_typed(&job->arena, "done");

    json_add_number(&job->arena, event, "failures",
                    (double)((struct doctor *)job->state)->failures);
    job_finish(job, event);
}

static void check_build(struct job *job)
{
    const curl_version_info_data *curl = curl_version_info(CURLVERSION_NOW);
    struct utsname machine = { 0 };

    uname(&machine);
    report(job, curl->ssl_version ? GRADE_OK : GRADE_FAIL, "build",
           format(&job->arena, "pi-cline %s on %s %s, cJSON %s, libcurl %s, %s", PI_CLINE_VERSION,
                  machine.sysname, machine.machine, cJSON_Version(), curl->version,
                  curl->ssl_version ? curl->ssl_version
                                    : "which has no TLS; install one that has, and rebuild"));
}

static void check_rg(struct job *job)
{
    bool found =
        file_find_program(&job->arena, config_search_path(&job->arena, &job->config), "rg");

    report(job, found ? GRADE_OK : GRADE_NOTE, "rg",
           found ? "installed"
                 : "not found, so searches use grep and ignore no files; install ripgrep");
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
        report(job, GRADE_FAIL, "proxy",
               format(arena, "%s is not a URL; set it like http://host:port", proxy));
    else
        report(job, GRADE_OK, "proxy", proxy ? format(arena, "from %s", proxy) : "none");
    curl_url_cleanup(url);

    for (size_t i = 0; i < COUNT(variables); i++) {
        const char *path = config_env(&job->config, variables[i]);

        if (path && access(path, R_OK)) {
            report(job, GRADE_FAIL, "certificates",
                   format(arena, "%s names nothing readable; correct or unset it", variables[i]));
            return;
        }
        if (path)
            buf_printf(&used, "%s%s", used.len ? ", " : "from ", variables[i]);
    }
    report(job, GRADE_OK, "certificates", used.len ? used.ptr : "the system's");
}

static void next_trial(struct job *job);

static void on_trial(struct job *child, const cJSON *event, struct str attachment)
{
    (void)attachment;
    if (event_is(event, "mend")) {
        report(child->parent, GRADE_NOTE, "live",
               msg_doctor_mended(&child->arena, json_get_string(event, "text")));
        return;
    }
    report(child->parent, json_get_bool(event, "passed") ? GRADE_OK : GRADE_FAIL, "live",
           json_get_string(event, "text"));
    next_trial(child->parent);
}

static void next_trial(struct job *job)
{
    static const char *const dialects[] = { "xml", "native" };
    struct doctor *doctor = job->state;
    cJSON *request = json_object(&job->arena);

    /* A last trial, without a dialect, has thinking off. */
    if (doctor->trials == COUNT(dialects) + json_get_bool(doctor->model, "reasoning")) {
        finish(job);
        return;
    }
    json_add(&job->arena, request, "model", doctor->model);
    json_add_string(&job->arena, request, "dialect",
                    doctor->trials < COUNT(dialects) ? dialects[doctor->trials] : NULL);
    doctor->trials++;
    job_spawn(job, trial_start, request, on_trial);
}

static void on_catalog(struct job *child, const cJSON *event, struct str attachment)
{
    (void)attachment;
    if (event_is(event, "done"))
        report(child->parent, GRADE_OK, "catalog",
               format(&child->arena, "%zu models", json_get_count(event, "count")));
    else
        report(child->parent, GRADE_FAIL, "catalog",
               format(&child->arena, "%s Any model still works with --model.",
                      json_get_string(event, "message")));

    struct job *job = child->parent;
    struct doctor *doctor = job->state;

    if (doctor->live_model && doctor->signed_in) {
        if (!doctor->model)
            doctor->model = catalog_describe(&job->arena, &job->config, doctor->live_model);
        lessons_save(&job->arena, &job->config, doctor->live_model,
                     NULL); /* so that each mend shows */
        job_say(
            job,
            format(&job->arena,
                   "The live check now spends credits: a few small requests to %s in each dialect.",
                   doctor->live_model));
        next_trial(job);
    } else {
        finish(job);
    }
}

static void on_user(struct job *job)
{
    const struct http *http = &job->http;
    struct doctor *doctor = job->state;
    const char *problem = NULL;

    if (http->result || fault_of_exchange(http).cause == CAUSE_HTML || http->status / 100 == 3) {
        report(job, GRADE_FAIL, "service", fault_explain_exchange(http));
        report(job, GRADE_NOTE, "credential and catalog",
               "not checked, since the service cannot be reached");
        finish(job);
        return;
    }
    report(job, GRADE_OK, "service",
           config_env(&job->config, "CLINE_API_BASE_URL") ? "reachable, at CLINE_API_BASE_URL"
                                                          : "reachable");
    doctor->signed_in =
        credential_clean(&job->arena, job->config.credential, &problem) && http_ok(http);
    report(job, doctor->signed_in ? GRADE_OK : GRADE_FAIL, "credential",
           doctor->signed_in ? "accepted"
           : problem         ? problem
                             : fault_explain_exchange(http));
    job_spawn(job, catalog_refresh, NULL, on_catalog);
}

void doctor_start(struct job *job, const cJSON *request)
{
    struct doctor *doctor = job->state = NEW(&job->arena, struct doctor);
    const char *problem;

    doctor->live_model = json_get_string(request, "live");
    doctor->model = json_get(request, "model");
    check_build(job);
    check_rg(job);
    check_trust(job);
    job_request(job,
                &(struct http_request){
                    .path = "/api/v1/users/me",
                    .authorized = credential_clean(&job->arena, job->config.credential, &problem),
                    .timeout_ms = 10000,
                },
                on_user);
}
