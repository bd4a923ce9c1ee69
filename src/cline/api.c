#include "cline/api.h"

#include "cline/api_error.h"
#include "generated/messages.h"
#include "net/url.h"
#include "spec/string_list.h"

static failure_t find_origin(struct arena *arena, const struct config *config, enum origin origin,
                             const char **base)
{
    const char *variable = origin == ORIGIN_API ? "CLINE_API_BASE_URL" : "PI_CLINE_AUTH_BASE_URL";
    struct str url = str_trim(str(config_env(config, variable)));

    if (!url.len)
        url = str(origin == ORIGIN_API ? "https://api.cline.bot" : "https://api.workos.com");
    url = str_without_suffix(str_without_suffix(url, "/"), "/api/v1");
    *base = str_dup(arena, url);

    /* The failure names the variable but not its value, since it may hold a password. */
    return url_is_safe(*base) && !strpbrk(*base, "?#")
               ? NULL
               : msg_bad_origin(arena, .variable = variable);
}

failure_t api_check_credential(struct arena *arena, const char *credential)
{
    struct str text = str_trim(str(credential));

    for (size_t i = 0; i < text.len; i++)
        if (text.ptr[i] <= ' ' || text.ptr[i] > '~')
            return msg_bad_credential(arena);
    return text.len ? NULL : msg_no_credential(arena);
}

/* Users may not set the headers that frame a request, or that identify us or Cline's products. */
static bool is_reserved(const char *name)
{
    static const char *const reserved[] = {
        "host",           "content-length", "content-type",       "transfer-encoding", "expect",
        "user-agent",     "x-title",        "x-client-type",      "x-client-version",  "x-platform",
        "x-is-multiroot", "x-core-version", "x-platform-version",
    };

    return strings_have_nocase((struct strings){ reserved, COUNT(reserved) }, str(name));
}

static bool is_header_name(const char *name)
{
    for (const char *c = name; *c; c++)
        if (!is_word(*c) && !strchr("!#$%&'*+-.^`|~", *c))
            return false;
    return *name;
}

static failure_t add_headers(struct arena *arena, cJSON *headers, const struct config *config,
                             const struct api_request *request)
{
    const cJSON *configured = request->origin == ORIGIN_API ? config->headers : NULL;
    bool needs_credential = request->authorized;

    JSON_EACH(header, cJSON_IsObject(configured) ? configured : NULL) {
        const char *value = cJSON_GetStringValue(header);
        bool authorizes = str_is_nocase(str(header->string), "authorization");

        if (!is_header_name(header->string) || str_has_controls(str(value)))
            return msg_bad_header(arena);
        if (value && !is_reserved(header->string) && (request->authorized || !authorizes)) {
            json_add_string(arena, headers, header->string, value);
            needs_credential &= !authorizes;
        }
    }
    if (needs_credential)
        json_add_string(arena, headers, "Authorization",
                        format(arena, "Bearer %.*s", STR_ARG(str_trim(str(config->credential)))));
    json_add_string(arena, headers, "User-Agent", "pi-cline/" PI_CLINE_VERSION);
    json_add_string(arena, headers, "X-Title", "pi-cline");
    json_add_string(arena, headers, "X-CLIENT-TYPE", "pi-cline");
    json_add_string(arena, headers, "Accept",
                    request->stream ? "text/event-stream" : "application/json");
    if (request->body.len)
        json_add_string(arena, headers, "Content-Type",
                        request->form ? "application/x-www-form-urlencoded" : "application/json");
    if (!str_has_controls(str(request->task_id)))
        json_add_string(arena, headers, "X-Task-ID", request->task_id);
    return needs_credential ? api_check_credential(arena, config->credential) : NULL;
}

void api_request(struct job *job, const struct api_request *request,
                 void (*on_http)(struct job *job))
{
    struct arena *arena = &job->arena;
    cJSON *headers = json_object(arena);
    const char *base;

    if (job_failed(job, find_origin(arena, &job->config, request->origin, &base)) ||
        job_failed(job, add_headers(arena, headers, &job->config, request)))
        return;

    const struct http_request http = {
        .method = request->method,
        .url = format(arena, "%s%s", base, request->path),
        .headers = headers,
        .body = request->body,
        .stream = request->stream,
        .timeout_ms = request->timeout_ms,
    };

    job_failed(job, job_request(job, &http, on_http));
}

void api_fail_unauthorized(struct job *job, const char *message)
{
    cJSON *members = json_object(&job->arena);

    json_add_flag(&job->arena, members, "renewToken",
                  str_find_nocase(str(job->config.credential), TOKEN_PREFIX) == 0);
    job_fail_with(job, message, members);
}

void api_fail(struct job *job)
{
    const char *message = api_error_explain_exchange(&job->http);

    if (job->http.status == 401)
        api_fail_unauthorized(job, message);
    else
        job_fail(job, message);
}

const cJSON *api_data(const struct http *http)
{
    const cJSON *body = json_parse(http->arena, buf_str(&http->body)),
                *data = json_get(body, "data");

    return cJSON_IsObject(data) || cJSON_IsArray(data) ? data : body;
}

const cJSON *api_result(const struct http *http)
{
    return http_ok(http) ? api_data(http) : NULL;
}
