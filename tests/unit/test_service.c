/* What cannot be tried on loopback. Nothing here opens a connection. */
#include <time.h>

#include "cline/api_error.h"
#include "net/proxy_tls.h"
#include "net/url.h"
#include "request/dialect.h"
#include "spec/string_list.h"
#include "support.h"

TEST(plain_http_is_for_loopback_only)
{
    static const char *const safe[] = { "https://example.com", "http://127.0.0.2:8",
                                        "http://localhost", "http://[::1]:8" };
    static const char *const unsafe[] = {
        "http://example.com",
        "http://127.0.0.1.example.com",
        "http://127.0.0.256",
        "http://127.0.0.1.1",
        "http://127.0.0.09",
        "http://127.0.0.x",
        "http://localhost.example.com",
        "http://127.0.0.1@example.com",
        "https://user:password@example.com",
        "file:///etc",
        "example.com",
    };

    for (size_t i = 0; i < COUNT(safe); i++)
        assert_true(url_is_safe(safe[i]));
    for (size_t i = 0; i < COUNT(unsafe); i++)
        assert_false(url_is_safe(unsafe[i]));
}

TEST(a_dns_failure_is_retried)
{
    struct http http = { .arena = arena,
                         .body = buf_new(arena),
                         .result = CURLE_COULDNT_RESOLVE_HOST };
    enum verdict verdict;

    assert_has(api_error_explain(arena, api_error_of_exchange(&http), NULL, NULL, &verdict),
               "network error: ");
    assert_int_equal(verdict, VERDICT_RETRY);
}

static bool bypasses(const char *no_proxy, const char *url)
{
    struct config config = { .env = json_member(arena, "NO_PROXY", json_string(arena, no_proxy)) };

    return proxy_is_bypassed(arena, &config, url);
}

TEST(no_proxy_is_read_as_pi_reads_it)
{
    const char *url = "https://API.example.test/v1";
    struct strings direct = STRINGS("example.test", ".example.test", "*.example.test",
                                    "*.api.example.test", "*example.test", "Api.Example.Test:443",
                                    "example.test.", "*", "a, *", "*:443", "a b\texample.test,,c");
    struct strings proxied =
        STRINGS("ample.test", "*ample.test", "example", "example.test:8443", "*:80", ".", "*.", ",",
                ":", "x.api.example.test", "https://api.example.test");

    EACH(list, direct)
        assert_true(bypasses(*list, url));
    EACH(list, proxied)
        assert_false(bypasses(*list, url));
    assert_true(bypasses("::1", "https://[::1]:8443"));
    assert_true(bypasses("[::1]", "https://[::1]:8443"));
    assert_true(bypasses("[::1]:8443", "https://[::1]:8443"));
    assert_false(bypasses("[::1]:443", "https://[::1]:8443"));
}

static bool is_native(const char *id, bool tools)
{
    struct config config = { .agent_dir = "/nonexistent" };
    cJSON *model = json_member(arena, "id", json_string(arena, id));
    struct dialect dialect;

    json_add_flag(arena, model, "tools", tools);
    assert_null(dialect_choose(arena, &config, model, (struct model_quirks){ 0 }, &dialect));
    return dialect.native;
}

TEST(the_dialect_follows_the_family_and_its_version)
{
    struct strings native =
        STRINGS("openai/gpt-5", "openai/gpt-6.1-sol", "openai/gpt-10", "~openai/gpt-sol-latest",
                "google/gemini-3-flash-preview", "google/gemini-12", "cline-pass/qwen3.8-max",
                "z-ai/glm-5:free", "MiniMax/MiniMax-M3", "deepseek/deepseek-chat");
    struct strings xml =
        STRINGS("openai/gpt-4", "openai/gpt-4o-2024-11-20", "openai/gpt-4.1", "openai/gpt-oss-120b",
                "google/gemini-2.5-pro", "google/gemma-4-31b-it", "anthropic/claude-opus-5.5",
                "acme/unknown");

    EACH(id, native) {
        assert_true(is_native(*id, true));
        assert_false(is_native(*id, false));
    }
    EACH(id, xml)
        assert_false(is_native(*id, true));
}

static enum cause cause_of_handshake(const char *error)
{
    struct http http = { .arena = arena,
                         .body = buf_new(arena),
                         .result = CURLE_SSL_CONNECT_ERROR };

    memcpy(http.error, error, strlen(error));
    return api_error_of_exchange(&http).cause;
}

TEST(schannel_is_understood_in_any_language)
{
    assert_int_equal(cause_of_handshake("SEC_E_CERT_EXPIRED (0x80090328) - abgelaufen"), CAUSE_TLS);
    assert_int_equal(cause_of_handshake("CRYPT_E_REVOKED (0x80092010) - gesperrt"), CAUSE_TLS);
    assert_int_equal(cause_of_handshake("schannel: failed to receive handshake"), CAUSE_NETWORK);
}

static int64_t wait_for(long status, const char *name, const char *value)
{
    cJSON *headers = json_object(arena);

    json_add_string(arena, headers, name, value);
    return api_error_retry_after_ms(status, headers);
}

TEST(a_wait_may_be_seconds_a_date_or_a_unix_time)
{
    assert_int_equal(wait_for(503, "retry-after", "2.5"), 2500);
    assert_int_equal(wait_for(503, "retry-after", "Wed, 21 Oct 2015 07:28:00 GMT"), 0);
    assert_true(wait_for(503, "retry-after", "Fri, 01 Jan 2100 00:00:00 GMT") > 3600000);
    assert_in_range(
        wait_for(429, "x-ratelimit-reset", format(arena, "%lld", (long long)time(NULL) + 1000)),
        900000, 1000000);
    assert_int_equal(wait_for(503, "x-ratelimit-reset", "9"), 0);
    assert_int_equal(wait_for(429, "retry-after", "soon"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(plain_http_is_for_loopback_only),
        ENTRY(a_dns_failure_is_retried),
        ENTRY(no_proxy_is_read_as_pi_reads_it),
        ENTRY(the_dialect_follows_the_family_and_its_version),
        ENTRY(schannel_is_understood_in_any_language),
        ENTRY(a_wait_may_be_seconds_a_date_or_a_unix_time),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
