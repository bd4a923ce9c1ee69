#include "cline/account.h"

#include "base/utf8.h"
#include "cline/api.h"
#include "cline/model_ids.h"
#include "generated/messages.h"
#include "net/url.h"
#include "spec/spec.h"

#define LIMITS_PATH "/api/v1/users/me/plan/usage-limits"

struct account {
    struct buf text;
    cJSON *organizations;
    bool brief; /* for the footer */
};

static const char *shown(struct job *job, const cJSON *object, const char *key)
{
    return utf8_one_line(&job->arena, str(json_get_string(object, key)), 100);
}

static void add_line(struct account *account, const char *line)
{
    buf_add_item(&account->text, "\n", line);
}

static void get(struct job *job, const char *path, void (*on_http)(struct job *job))
{
    api_request(job, &(struct api_request){ .path = path, .authorized = true, .timeout_ms = 15000 },
                on_http);
}

static const char *period_of(struct job *job, const cJSON *limit)
{
    const char *period = shown(job, limit, "type");

    return same(period, "five_hour") ? msg_account_five_hours(&job->arena) : period;
}

/* Missing limits are no failure: an account without ClinePass has none. */
static void on_limits(struct job *job)
{
    struct account *account = job->state;
    const cJSON *limits = json_get(api_result(&job->http), "limits");
    struct arena *arena = &job->arena;

    JSON_EACH(limit, limits) {
        const char *reset = shown(job, limit, "resetsAt");
        const char *used = msg_account_pass_used(
            arena, .period = period_of(job, limit),
            .percent = format(arena, "%.0f", json_get_number(limit, "percentUsed", 0)));

        add_line(account,
                 *reset ? msg_account_pass_resets(arena, .used = used, .time = reset) : used);
    }
    if (!json_first(limits))
        add_line(account, job->http.result || job->http.status >= 500
                              ? msg_account_pass_unknown(arena)
                              : msg_account_no_pass(arena));
    job_done(job, account->text.ptr, json_member(arena, "organizations", account->organizations));
}

/* Without `figure` the footer shows nothing. */
static void end_briefly(struct job *job, const char *figure, bool low)
{
    struct arena *arena = &job->arena;

    if (!figure)
        job_done(job, NULL, NULL);
    else if (low)
        job_done(job, msg_footer_low(arena, .figure = figure),
                 json_member(arena, "low", json_bool(arena, true)));
    else
        job_done(job, msg_footer(arena, .figure = figure), NULL);
}

/* Shows the ClinePass limit with the highest percentUsed. */
static void on_brief_limits(struct job *job)
{
    const cJSON *limits = json_get(api_result(&job->http), "limits"), *fullest = NULL;
    struct arena *arena = &job->arena;

    JSON_EACH(limit, limits)
        if (json_get_number(limit, "percentUsed", -1) > json_get_number(fullest, "percentUsed", -1))
            fullest = limit;

    double used = json_get_number(fullest, "percentUsed", 0);

    end_briefly(job,
                fullest ? msg_footer_pass(arena, .percent = format(arena, "%.0f", used),
                                          .period = period_of(job, fullest))
                        : NULL,
                used >= spec_models.low_percent);
}

static void on_balance(struct job *job)
{
    struct account *account = job->state;
    struct arena *arena = &job->arena;
    const cJSON *data = api_result(&job->http);
    double dollars = json_get_number(data, "balance", 0) / 1e6;
    const char *amount = format(arena, "%s$%.2f", dollars < 0 ? "-" : "", MAX(dollars, -dollars));

    if (account->brief) {
        end_briefly(job, cJSON_IsNumber(json_get(data, "balance")) ? amount : NULL,
                    dollars < spec_models.low_dollars);
        return;
    }
    add_line(account, cJSON_IsNumber(json_get(data, "balance"))
                          ? msg_account_balance(arena, .amount = amount)
                          : msg_account_balance_unknown(arena));
    get(job, LIMITS_PATH, on_limits);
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
    const cJSON *user = api_result(&job->http), *active = NULL;
    const char *name =
        shown(job, user, json_get_string(user, "displayName") ? "displayName" : "name");

    if (!json_get_string(user, "id")) {
        api_fail(job);
        return;
    }
    JSON_EACH(organization, json_get(user, "organizations"))
        if (json_get_bool(organization, "active") &&
            json_get_string(organization, "organizationId"))
            active = organization;
    add_organization(job, NULL, msg_account_personal(&job->arena), !active);
    JSON_EACH(organization, json_get(user, "organizations"))
        if (json_get_string(organization, "organizationId"))
            add_organization(job, json_get_string(organization, "organizationId"),
                             shown(job, organization, "name"), organization == active);
    add_line(account, msg_account_user(&job->arena,
                                       .user = *name ? format(&job->arena, "%s (%s)", name,
                                                              shown(job, user, "email"))
                                                     : shown(job, user, "email"),
                                       .organization = active ? shown(job, active, "name")
                                                              : msg_account_personal(&job->arena)));

    struct buf path = buf_new(&job->arena);

    buf_puts(&path, active ? "/api/v1/organizations/" : "/api/v1/users/");
    url_add_escaped(&path, active ? json_get_string(active, "organizationId")
                                  : json_get_string(user, "id"));
    buf_puts(&path, "/balance");
    get(job, path.ptr, on_balance);
}

void account_show(struct job *job, const cJSON *request)
{
    struct account *account = job->state = NEW(&job->arena, struct account);

    (void)request;
    *account =
        (struct account){ .text = buf_new(&job->arena), .organizations = json_array(&job->arena) };
    get(job, "/api/v1/users/me", on_user);
}

void account_status(struct job *job, const cJSON *request)
{
    const char *model = json_get_string(json_get(request, "model"), "id");

    if (model_is_pass(model)) {
        get(job, LIMITS_PATH, on_brief_limits);
        return;
    }
    account_show(job, request);
    ((struct account *)job->state)->brief = true;
}

static void on_switched(struct job *job)
{
    if (http_ok(&job->http))
        job_done(job, NULL, NULL);
    else
        api_fail(job);
}

void account_switch(struct job *job, const cJSON *request)
{
    const cJSON *organization = json_get(request, "organization");
    cJSON *body = json_member(&job->arena, "organizationId",
                              organization ? organization : json_null(&job->arena));

    api_request(job,
                &(struct api_request){ .method = "PUT",
                                       .path = "/api/v1/users/active-account",
                                       .body = str(json_print(&job->arena, body)),
                                       .authorized = true },
                on_switched);
}
