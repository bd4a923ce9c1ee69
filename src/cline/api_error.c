#include "cline/api_error.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/limits.h"
#include "base/log.h"
#include "base/os.h"
#include "base/template.h"
#include "base/utf8.h"
#include "generated/messages.h"
#include "spec/string_list.h"

#define WORD_JOINER "\xe2\x81\xa0"
#define UPSTREAM_LEAD "request failed with status "
#define LONGEST_BODY 65536
#define LONGEST_DETAIL 300

static enum cause cause_of_failure(const struct http *http)
{
    switch (http->result) {
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE:
    case CURLE_SSL_CERTPROBLEM:
    case CURLE_SSL_ISSUER_ERROR:
        return CAUSE_TLS;
    case CURLE_SSL_CONNECT_ERROR: /* a handshake can also be cut like any other exchange */
        return contains_any(str(http->error), spec_errors.tls_words) ? CAUSE_TLS : CAUSE_NETWORK;
    case CURLE_PARTIAL_FILE:
        return CAUSE_CUT;
    default:
        return CAUSE_NETWORK;
    }
}

struct api_error api_error_of_exchange(const struct http *http)
{
    struct api_error error = { .status = http->status, .body = buf_str(&http->body) };
    bool html = str_starts(str_trim(error.body), "<");

    if (http->status / 100 == 3)
        error.cause = CAUSE_REDIRECT;
    else if (http->status >= 400)
        error.cause = html ? CAUSE_HTML : CAUSE_SERVICE;
    else if (http->too_large)
        error = (struct api_error){ .cause = CAUSE_TOO_LARGE,
                                    .detail = msg_limit_reply(http->arena,
                                                              .mib = MAX_REPLY_BYTES / MIB) };
    else if (http->timed_out)
        error = (struct api_error){
            .cause = CAUSE_STALL,
            .detail = msg_timed_out(http->arena, .seconds = format(http->arena, "%.4g",
                                                                   (double)http->timeout_ms / 1000))
        };
    else if (http->result)
        error = (struct api_error){ .cause = cause_of_failure(http),
                                    .detail = *http->error ? http->error
                                                           : curl_easy_strerror(http->result) };
    else
        error.cause = html ? CAUSE_HTML : CAUSE_GARBLED;
    return error;
}

/* The first member called `key` at any depth that is a string or a number. */
static const cJSON *find_member(const cJSON *json, const char *key)
{
    const cJSON *found = json_get(json, key);

    if (cJSON_IsString(found) || cJSON_IsNumber(found))
        return found;
    JSON_EACH(child, json)
        if ((found = find_member(child, key)))
            return found;
    return NULL;
}

static const char *message_in(const cJSON *json)
{
    static const char *const keys[] = { "error_description", "message", "error" };

    for (size_t i = 0; i < COUNT(keys); i++)
        if (cJSON_IsString(find_member(json, keys[i])))
            return find_member(json, keys[i])->valuestring;
    return NULL;
}

static long status_in(struct str digits)
{
    long long status;

    return str_to_int(digits, &status) && status >= 400 && status < 600 ? (long)status : 0;
}

static const char *html_title(struct arena *arena, struct str page)
{
    size_t start = str_find_nocase(page, "<title>");
    struct str title = str("");

    page = str_from(page, start == NOT_FOUND ? page.len : start + strlen("<title>"));
    str_split(&page, '<', &title);
    return str_dup(arena, title);
}

/* Takes the innermost message: a gateway's own is generic, with the real one in metadata.raw. */
static void take_reason(struct arena *arena, struct api_error_facts *facts, const cJSON *json)
{
    const cJSON *error = json_get(json, "error");
    const cJSON *raw = json_get(json_get(error ? error : json, "metadata"), "raw");
    const cJSON *inner = cJSON_IsString(raw) ? json_parse(arena, str(raw->valuestring)) : raw;
    const char *param = cJSON_GetStringValue(find_member(json, "param"));

    facts->param = param ? param : facts->param;
    if (message_in(json))
        facts->detail = message_in(json);
    if (message_in(inner))
        take_reason(arena, facts, inner);
    else if (str(cJSON_GetStringValue(raw)).len)
        facts->detail = raw->valuestring;
}

struct api_error_facts api_error_gather(struct arena *arena, struct api_error error,
                                        const cJSON *headers)
{
    struct str body = utf8_cut(error.body, LONGEST_BODY);
    struct api_error_facts facts = { .cause = error.cause,
                                     .status = error.status >= 300 ? error.status : 0,
                                     .json = json_parse(arena, body),
                                     .detail = error.detail };
    const cJSON *code = find_member(facts.json, "code");

    if (!error.detail && facts.json)
        take_reason(arena, &facts, facts.json);
    else if (!error.detail)
        facts.detail = error.cause == CAUSE_HTML ? html_title(arena, body) : str_dup(arena, body);
    if (!facts.status && code)
        facts.status = status_in(str(json_as_text(arena, code)));

    /* Prefer the upstream provider's status and body, which Cline quotes inside its message. */
    const char *upstream = facts.detail ? strstr(facts.detail, UPSTREAM_LEAD) : NULL;

    if (upstream) {
        struct str rest = str(upstream + strlen(UPSTREAM_LEAD)), digits = str("");

        str_split(&rest, ':', &digits);
        rest = str_trim(rest);
        facts.upstream = status_in(digits);
        facts.status = facts.upstream ? status_in(digits) : facts.status;
        facts.detail = rest.len ? str_dup(arena, rest) : facts.detail;
        rest.len = MIN(rest.len, json_extent(rest, NULL));
        take_reason(arena, &facts, json_parse(arena, rest));
    }
    facts.text = str(format(
        arena, "%s\n%ld %s", facts.json ? json_print(arena, facts.json) : str_dup(arena, body),
        facts.status, same(json_get_string(headers, "no-retry"), "true") ? "no-retry" : ""));
    return facts;
}

bool api_error_words_fit(struct str text, struct strings any, struct strings all,
                         struct strings unless)
{
    return (!any.len || count_contained(text, any)) && count_contained(text, all) == all.len &&
           !count_contained(text, unless);
}

bool api_error_status_fits(const struct api_error_facts *facts, struct strings statuses)
{
    char status[24] = "none";

    if (facts->status)
        snprintf(status, sizeof(status), "%ld", facts->status);
    EACH(wanted, statuses)
        if (same(*wanted, status) || same(*wanted, (char[]){ status[0], 'x', 'x', '\0' }))
            return true;
    return !statuses.len;
}

static bool rule_fits(const struct error_rule *rule, const struct api_error_facts *facts)
{
    return rule->cause == facts->cause && api_error_status_fits(facts, rule->statuses) &&
           (!rule->upstream || facts->upstream) &&
           api_error_words_fit(facts->text, rule->any, rule->all, rule->unless);
}

static const char *reset_time(struct arena *arena, const struct api_error_facts *facts)
{
    const char *at = cJSON_GetStringValue(find_member(facts->json, "resets_at"));

    EACH(lead, spec_errors.reset_after) {
        size_t found = str_find_nocase(facts->text, *lead);

        if (found != NOT_FOUND) {
            const char *start = facts->text.ptr + found + strlen(*lead);

            return msg_resets_in(
                arena, .time = utf8_one_line(
                           arena, (struct str){ start, strcspn(start, ".,;\"\\\n") }, 40));
        }
    }
    return at ? msg_resets_at(arena, .time = utf8_one_line(arena, str(at), 40)) : "";
}

static bool starts_with_any_word(const char *text, struct strings words)
{
    EACH(word, words)
        if (starts_with_word(text, *word))
            return true;
    return false;
}

const char *api_error_defuse(struct arena *arena, const char *text, enum verdict verdict)
{
    struct buf out = buf_new(arena);

    for (; text && *text; text++) {
        buf_putc(&out, *text);
        if (starts_with_any_word(text, verdict == VERDICT_RETRY ? spec_pi.veto_words
                                                                : spec_pi.retry_words) ||
            starts_with_any_word(text, spec_pi.overflow_words))
            buf_puts(&out, WORD_JOINER);
    }
    return out.ptr;
}

static const char *in_brackets(struct arena *arena, const char *text)
{
    const char *line = utf8_one_line(arena, str(secret_redact(arena, str(text))), LONGEST_DETAIL);

    return *line ? format(arena, " (%s)", line) : "";
}

/* Omits an id that api_error_defuse() would alter, since an altered id is useless. */
static const char *request_id(struct arena *arena, const struct api_error_facts *facts,
                              const cJSON *headers, enum verdict verdict)
{
    const char *id = cJSON_GetStringValue(find_member(facts->json, "request_id"));

    id = id ? id : json_get_string(headers, "x-request-id");
    if (!id || !*id ||
        !same(api_error_defuse(arena, utf8_one_line(arena, str(id), 100), verdict), id))
        return "";
    return msg_request_id(arena, .id = id);
}

const char *api_error_explain(struct arena *arena, struct api_error error, const cJSON *headers,
                              const char *model, enum verdict *verdict)
{
    const struct error_rule unforeseen = { .name = "unforeseen",
                                           .say = msg_api_error_unforeseen(
                                               arena, .status = "{status}", .detail = "{detail}") };
    const struct api_error_facts facts = api_error_gather(arena, error, headers);
    const struct error_rule *rule = &unforeseen;
    const cJSON *balance = find_member(facts.json, "current_balance");

    EACH(candidate, spec_errors.rules)
        if (rule == &unforeseen && rule_fits(candidate, &facts))
            rule = candidate;
    if (verdict)
        *verdict = rule->then;
    log_record("fault",
               json_string(arena, format(arena, "%s: %s", rule->name,
                                         utf8_one_line(arena, str(secret_redact(arena, facts.text)),
                                                       LONGEST_BODY))));

    const char *values[] = {
        "model",
        utf8_one_line(arena, str(model ? model : msg_api_error_unnamed_model(arena)), 100),
        "status",
        facts.status ? format(arena, ", HTTP %ld", facts.status) : "",
        "detail",
        in_brackets(arena, facts.detail),
        "reset",
        reset_time(arena, &facts),
        "balance",
        cJSON_IsNumber(balance)
            ? msg_api_error_balance(arena, .dollars = format(arena, "$%.2f", balance->valuedouble))
            : "",
        NULL,
    };

    for (size_t i = 0; values[i]; i += 2)
        values[i + 1] = api_error_defuse(arena, values[i + 1], rule->then);
    return format(arena, "%s%s", template_fill(arena, rule->say, values),
                  request_id(arena, &facts, headers, rule->then));
}

const char *api_error_explain_exchange(const struct http *http)
{
    return api_error_explain(http->arena, api_error_of_exchange(http), http->headers, NULL, NULL);
}

int64_t api_error_retry_after_ms(long status, const cJSON *headers)
{
    static const char *const names[] = { "retry-after", "x-ratelimit-reset", "ratelimit-reset" };
    const double now = (double)os_time_ms();

    /* Read the reset headers only on 429: they also come while the quota is not used up. */
    for (size_t i = 0; i < (status == 429 ? COUNT(names) : 1); i++) {
        const char *value = json_get_string(headers, names[i]);
        char *end;

        if (!value)
            continue;

        /* Seconds, a date, or a Unix time in seconds or milliseconds. */
        double number = strtod(value, &end);
        double wait = *end            ? (double)curl_getdate(value, NULL) * 1000 - now
                      : number > 1e12 ? number - now
                      : number > 1e9  ? number * 1000 - now
                                      : number * 1000;

        return wait > 0 ? (int64_t)MIN(wait, 1e12) : 0;
    }
    return 0;
}
