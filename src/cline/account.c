#include "cline/account.h"

#include "base/utf8.h"
#include "cline/fault.h"

struct account {
    struct buf text;
    cJSON *organizations;
};

static const char *shown(struct job *job, const cJSON *object, const char *key)
{
    return utf8_one_line(&job->arena, str(json_get_string(object, key)), 100);
}

static void get(struct job *job, const char *path, void (*on_http)(struct job *job))
{
    job_request(job,
                &(struct http_request){ .path = path, .authorized = true, .timeout_ms = 15000 },
                on_http);
}

/* An account without ClinePass has no limits, and that is no failure. */
static void on_limits(struct job *job)
{
    struct account *account = job->state;
    const cJSON *limits = http_ok(&job->http) ? json_get(http_data(&job->http), "limits") : NULL;
    cJSON *event = json_typed(&job->arena, "done");

    JSON_EACH(limit, limits) {
        const char *period = shown(job, limit, "type"), *reset = shown(job, limit, "resetsAt");

        buf_printf(&account->text, "\nClinePass, %s: %.0f%% used%s%s",
                   same(period, "five_hour") ? "five hours" : period,
                   json_get_number(limit, "percentUsed", 0), *reset ? ", resets at " : "", reset);
    }
    if (!json_first(limits))
        buf_puts(&account->text, job->http.result || job->http.status >= 500
                                     ? "\nClinePass: not available just now"
                                     : "\nClinePass: no limits reported");
    json_add_string(&job->arena, event, "text", account->text.ptr);
    json_add(&job->arena, event, "organizations", account->organizations);
    job_finish(job, event);
}

static void on_balance(struct job *job)
{
    struct account *account = job->state;
    const cJSON *data = http_ok(&job->http) ? http_data(&job->http) : NULL;
    double dollars = json_get_number(data, "balance", 0) / 1e6;

    if (cJSON_IsNumber(json_get(data, "balance")))
        buf_printf(&account->text, "\nBalance: %s$%.2f", dollars < 0 ? "-" : "",
                   MAX(dollars, -dollars));
    else
        buf_puts(&account->text, "\nBalance: not available just now");
    get(job, "/api/v1/users/me/plan/usage-limits", on_limits);
}

static void add_organization(struct job *job, const char *id, const char *name, bool active)
{
    struct account *account = job->state;
    cJSON *organization = json_add_object(&job->arena, account->organizations, NULL);

    json_add_string(&job->arena, organization, "id", id);
    json_add_string(&job->arena, organization, "name", name);
    json_add_flag(&job->arena, organization, "active", active);
}

static void on_user(struct job *job)
{
    struct account *account = job->state;
    const cJSON *user = http_ok(&job->http) ? http_data(&job->http) : NULL, *active = NULL;
    const char *name =
        shown(job, user, json_get_string(user, "displayName") ? "displayName" : "name");

    if (!json_get_string(user, "id")) {
        job_fail(job, fault_explain_exchange(&job->http));
        return;
    }
    JSON_EACH(organization, json_get(user, "organizations"))
        if (json_get_bool(organization, "active") &&
            json_get_string(organization, "organizationId"))
            active = organization;
    add_organization(job, NULL, "Personal", !active);
    JSON_EACH(organization, json_get(user, "organizations"))
        if (json_get_string(organization, "organizationId"))
            add_organization(job, json_get_string(organization, "organizationId"),
                             shown(job, organization, "name"), organization == active);
    buf_printf(&account->text, "Signed in as %s%s%s%s\nOrganization: %s", name, *name ? " (" : "",
               shown(job, user, "email"), *name ? ")" : "",
               active ? shown(job, active, "name") : "Personal");

    struct buf path = buf_new(&job->arena);

    buf_puts(&path, active ? "/api/v1/organizations/" : "/api/v1/users/");
    http_add_escaped(&path, active ? json_get_string(active, "organizationId")
                                   : json_get_string(user, "id"));
    buf_puts(&path, "/balance");
    get(job, path.ptr, on_balance);
}

void account_show(struct job *job, const cJSON *request)
{
    struct account *account = job->state = NEW(&job->arena, struct account);

    (void)request;
    *account = (struct account){ buf_new(&job->arena), json_array(&job->arena) };
    get(job, "/api/v1/users/me", on_user);
}

static void on_switched(struct job *job)
{
    if (http_ok(&job->http))
        job_finish(job, json_typed(&job->arena, "done"));
    else
        job_fail(job, fault_explain_exchange(&job->http));
}

void account_switch(struct job *job, const cJSON *request)
{
    const cJSON *organization = json_get(request, "organization");
    cJSON *body = json_object(&job->arena);

    json_add(&job->arena, body, "organizationId",
             organization ? organization : json_null(&job->arena));
    job_request(job,
                &(struct http_request){ "PUT", .path = "/api/v1/users/active-account",
                                        .body = str(json_print(&job->arena, body)),
                                        .authorized = true },
                on_switched);
}
