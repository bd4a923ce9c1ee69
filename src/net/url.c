#include "net/url.h"

#include <arpa/inet.h>
#include <curl/curl.h>

static bool is_loopback(const char *host)
{
    struct in_addr address;

    return same(host, "localhost") || same(host, "[::1]") ||
           (inet_pton(AF_INET, host, &address) == 1 && ntohl(address.s_addr) >> 24 == 127);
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

void url_add_escaped(struct buf *out, const char *value)
{
    for (; *value; value++)
        buf_printf(out, is_word(*value) || strchr("-.~", *value) ? "%c" : "%%%02X",
                   (unsigned char)*value);
}
