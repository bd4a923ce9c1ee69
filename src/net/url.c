#include "net/url.h"

#include <curl/curl.h>

#include "base/utf8.h"

/* An address in 127.0.0.0/8 must be four plain decimal bytes: anything else could be a DNS name. */
static bool is_loopback(const char *host)
{
    struct str rest = str(host), field;
    size_t count = 0;
    long long byte;

    if (!str_starts(rest, "127.") || str_ends(rest, "."))
        return same(host, "localhost") || same(host, "[::1]");
    for (; str_split(&rest, '.', &field); count++)
        if (!str_to_int(field, &byte) || byte > 255 || !is_digit(field.ptr[0]) ||
            (field.ptr[0] == '0' && field.len > 1))
            return false;
    return count == 4;
}

bool url_is_safe(const char *url)
{
    CURLU *parsed = curl_url();
    char *scheme = NULL, *host = NULL, *user = NULL;
    bool safe = parsed && !curl_url_set(parsed, CURLUPART_URL, url, 0) &&
                !curl_url_get(parsed, CURLUPART_SCHEME, &scheme, 0) &&
                !curl_url_get(parsed, CURLUPART_HOST, &host, 0) &&
                curl_url_get(parsed, CURLUPART_USER, &user, 0) == CURLUE_NO_USER &&
                (same(scheme, "https") || (same(scheme, "http") && is_loopback(host)));

    curl_free(scheme);
    curl_free(host);
    curl_free(user);
    curl_url_cleanup(parsed);
    return safe;
}

struct str url_bare_host(struct str host)
{
    return str_without_suffix(str_without_suffix(str_without_prefix(host, "["), "]"), ".");
}

struct url_target url_target(struct arena *arena, const char *url)
{
    CURLU *parsed = curl_url();
    char *host = NULL, *port = NULL;

    if (parsed && !curl_url_set(parsed, CURLUPART_URL, url, 0)) {
        curl_url_get(parsed, CURLUPART_HOST, &host, 0);
        curl_url_get(parsed, CURLUPART_PORT, &port, CURLU_DEFAULT_PORT);
    }

    struct url_target target = { .host = url_bare_host(utf8_lower(arena, str(host))) };

    str_to_int(str(port), &target.port);
    curl_free(host);
    curl_free(port);
    curl_url_cleanup(parsed);
    return target;
}

void url_add_escaped(struct buf *out, const char *value)
{
    for (; *value; value++)
        buf_printf(out, is_word(*value) || strchr("-.~", *value) ? "%c" : "%%%02X",
                   (unsigned char)*value);
}
