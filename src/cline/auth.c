#include "cline/auth.h"

#include "base/log.h"
#include "base/os.h"
#include "base/utf8.h"
#include "cline/api.h"
#include "cline/api_error.h"
#include "generated/messages.h"
#include "net/date.h"
#include "net/url.h"
#include "spec/string_list.h"

/* Cline's public client at WorkOS. It names the sign-in, not the program that asks. */
#define CLIENT_ID "client_01K3A541FN8TA3EPPHTD2325AR"
#define CREDENTIALS_VERSION 1

#define SECOND ((int64_t)1000)
#define SLOW_DOWN_MS (5 * SECOND) /* RFC 8628, section 3.5 */
#define STILL_USABLE_MS (30 * SECOND)
#define ASSUMED_LIFE_MS (30 * (60 * SECOND))
#define REFRESH_TIMEOUT_MS 25000 /* pi's lock goes stale at 30 s */
#define NEVER 8.64e15            /* the last moment that JavaScript can name */

struct login {
    const char *poll_body;
    int64_t interval_ms, expires_at;
};

static void finish(struct job *job, const cJSON *credentials)
{
    job_done(job, NULL, json_member(&job->arena, "credentials", credentials));
}

static const char *take_secret(const cJSON *object, const char *key)
{
    const char *value = json_get_string(object, key);

    secret_add(value);
    return value && *value ? value : NULL;
}

/* The credentials in a register or refresh reply, with the rest of `old`; NULL if it has none. */
static cJSON *read_credentials(struct job *job, const cJSON *old)
{
    struct arena *arena = &job->arena;
    const cJSON *data = api_result(&job->http);
    const char *access = take_secret(data, "accessToken"),
               *refresh = take_secret(data, "refreshToken");
    int64_t expires = date_parse(arena, json_get_string(data, "expiresAt"));
    cJSON *credentials = json_object(arena);

    refresh = refresh ? refresh : json_get_string(old, "refresh");
    if (!access || !refresh)
        return NULL;
    if (str_find_nocase(str(access), TOKEN_PREFIX) != 0)
        access = format(arena, TOKEN_PREFIX "%s", access);
    expires = expires ? expires : os_time_ms() + ASSUMED_LIFE_MS;
    json_add_number(arena, credentials, "version", CREDENTIALS_VERSION);
    json_add_string(arena, credentials, "access", access);
    json_add_string(arena, credentials, "refresh", refresh);
    json_add_number(arena, credentials, "expires", (double)expires);
    json_add_number(arena, credentials, "validUntil", (double)expires);
    JSON_EACH(member, old)
        if (!json_get(credentials, member->string))
            json_add(arena, credentials, member->string, member);
    return credentials;
}

static void fail_login(struct job *job)
{
    struct api_error error = api_error_of_exchange(&job->http);
    const cJSON *body = api_data(&job->http);
    const char *said = json_get_string(body, "error_description");

    /* Neither show nor log the body of an unusable 2xx, since it may hold tokens. */
    if (http_ok(&job->http) && error.cause == CAUSE_GARBLED)
        error.body = str("");
    said = said ? said : json_get_string(body, "error");
    if (job->http.status / 100 == 4 && said)
        job_fail(job, msg_login_refused(
                          &job->arena,
                          .reason = utf8_one_line(
                              &job->arena, str(secret_redact(&job->arena, str(said))), 200)));
    else
        job_fail(job, api_error_explain(&job->arena, error, job->http.headers, NULL, NULL));
}

static void on_registered(struct job *job)
{
    const cJSON *credentials = read_credentials(job, NULL);

    if (credentials)
        finish(job, credentials);
    else
        fail_login(job);
}

static void register_tokens(struct job *job, const char *access, const char *refresh)
{
    cJSON *body = json_object(&job->arena);

    json_add_string(&job->arena, body, "accessToken", access);
    json_add_string(&job->arena, body, "refreshToken", refresh);
    api_request(job,
                &(struct api_request){ .path = "/api/v1/auth/register",
                                       .body = str(json_print(&job->arena, body)) },
                on_registered);
}

static void poll_now(struct job *job);

static void on_polled(struct job *job)
{
    struct login *login = job->state;
    const cJSON *body = api_data(&job->http);
    const char *access = take_secret(body, "access_token"),
               *refresh = take_secret(body, "refresh_token");
    const char *error = json_get_string(body, "error");
    bool transient = job->http.result || job->http.status >= 500 || job->http.status == 429;

    if (http_ok(&job->http) && access && refresh) {
        register_tokens(job, access, refresh);
    } else if (same(error, "access_denied")) {
        job_fail(job, msg_login_denied(&job->arena));
    } else if (same(error, "expired_token") || os_monotonic_ms() >= login->expires_at) {
        job_fail(job, msg_login_expired(&job->arena));
    } else if (same(error, "authorization_pending") || same(error, "slow_down") || transient) {
        login->interval_ms += same(error, "slow_down") ? SLOW_DOWN_MS
                              : transient              ? login->interval_ms
                                                       : 0;
        job_sleep(job, MIN(login->interval_ms, login->expires_at - os_monotonic_ms()), poll_now);
    } else {
        fail_login(job);
    }
}

static void poll_now(struct job *job)
{
    const struct login *login = job->state;

    api_request(job,
                &(struct api_request){ .origin = ORIGIN_AUTH,
                                       .path = "/user_management/authenticate",
                                       .body = str(login->poll_body),
                                       .form = true },
                on_polled);
}

/* Whether `url` is safe to print in a terminal and to open in a browser. */
static bool fit_for_browser(const char *url)
{
    return url && url_is_safe(url) && !str_has_controls(str(url));
}

static void on_device_code(struct job *job)
{
    struct arena *arena = &job->arena;
    const cJSON *body = api_result(&job->http);
    const char *device_code = take_secret(body, "device_code"),
               *code = json_get_string(body, "user_code");
    const char *url = json_get_string(body, "verification_uri_complete");
    struct buf poll_body = buf_new(arena);
    cJSON *page = json_object(arena);

    url = fit_for_browser(url) ? url : json_get_string(body, "verification_uri");
    if (!device_code || !code || !fit_for_browser(url)) {
        fail_login(job);
        return;
    }
    buf_puts(&poll_body, "grant_type=");
    url_add_escaped(&poll_body, "urn:ietf:params:oauth:grant-type:device_code");
    buf_puts(&poll_body, "&client_id=" CLIENT_ID "&device_code=");
    url_add_escaped(&poll_body, device_code);

    struct login *login = job->state = NEW(arena, struct login);
    size_t interval = json_get(body, "interval") ? json_get_count(body, "interval") : 5;
    size_t life = json_get_count(body, "expires_in");

    *login =
        (struct login){ .poll_body = poll_body.ptr,
                        .interval_ms = (int64_t)MAX(interval, 1) * SECOND,
                        .expires_at = os_monotonic_ms() + (int64_t)(life ? life : 300) * SECOND };
    code = utf8_one_line(arena, str(code), 64);
    json_add_string(arena, page, "url", url);
    json_add_string(arena, page, "code", code);
    job_emit(job, &(struct event){ EVENT_OPEN, msg_login_confirm(arena, .code = code), page });
    job_sleep(job, login->interval_ms, poll_now);
}

void auth_login(struct job *job, const cJSON *request)
{
    (void)request;
    api_request(job,
                &(struct api_request){ .origin = ORIGIN_AUTH,
                                       .path = "/user_management/authorize/device",
                                       .body = str("client_id=" CLIENT_ID),
                                       .form = true },
                on_device_code);
}

/* Refuses the key only on HTTP 401, so that a network failure does not reject a good key. */
static void on_key_checked(struct job *job)
{
    struct arena *arena = &job->arena;
    cJSON *credentials = json_object(arena);

    if (job->http.status == 401) {
        job_fail(job, msg_key_refused(arena));
        return;
    }
    json_add_number(arena, credentials, "version", CREDENTIALS_VERSION);
    json_add_string(arena, credentials, "access",
                    str_dup(arena, str_trim(str(job->config.credential))));
    json_add_string(arena, credentials, "refresh", "");
    json_add_number(arena, credentials, "expires", NEVER);
    finish(job, credentials);
}

void auth_key(struct job *job, const cJSON *request)
{
    (void)request;
    api_request(
        job,
        &(struct api_request){ .path = "/api/v1/users/me", .authorized = true, .timeout_ms = 5000 },
        on_key_checked);
}

static bool token_is_dead(const struct http *http)
{
    const cJSON *body = api_data(http), *error = json_get(body, "error");
    const char *code = cJSON_IsString(error) ? error->valuestring : json_get_string(error, "type");
    const char *messages[] = { json_get_string(body, "error_description"),
                               json_get_string(body, "message"), json_get_string(error, "message"),
                               code };
    bool refused = http->status == 400 || http->status == 401 || http->status == 403;

    for (size_t i = 0; refused && i < COUNT(messages); i++)
        if (count_contained(str(messages[i]),
                            STRINGS("invalid", "expired", "revoked", "unauthorized")))
            return true;
    return count_contained(str(code), STRINGS("invalid_grant", "invalid_token", "unauthorized"));
}

static void on_refreshed(struct job *job)
{
    const cJSON *old = job->state, *fresh = read_credentials(job, old);
    double valid_until = json_get_number(old, "validUntil", json_get_number(old, "expires", 0));
    struct api_error error = api_error_of_exchange(&job->http);

    if (http_ok(&job->http))
        error.body = str(""); /* it may hold tokens */
    if (fresh)
        finish(job, fresh);
    else if (token_is_dead(&job->http))
        job_fail(job, msg_login_ended(&job->arena));
    else if (valid_until - (double)os_time_ms() > STILL_USABLE_MS)
        finish(job, old);
    else
        job_fail(job, msg_login_not_renewed(
                          &job->arena, .fault = api_error_explain(&job->arena, error,
                                                                  job->http.headers, NULL, NULL)));
}

void auth_refresh(struct job *job, const cJSON *request)
{
    cJSON *old = json_get(request, "credentials"), *body = json_object(&job->arena);
    const char *refresh = take_secret(old, "refresh");

    take_secret(old, "access");
    if (!refresh) { /* a pasted key */
        finish(job, old);
        return;
    }
    job->state = old;
    json_add_string(&job->arena, body, "refreshToken", refresh);
    json_add_string(&job->arena, body, "grantType", "refresh_token");
    api_request(job,
                &(struct api_request){ .path = "/api/v1/auth/refresh",
                                       .body = str(json_print(&job->arena, body)),
                                       .timeout_ms = REFRESH_TIMEOUT_MS },
                on_refreshed);
}
