#include "config/config.h"

#include <arpa/inet.h>
#include <curl/curl.h>
#include <stdlib.h>

#include "base/log.h"

#define DEFAULT_IDLE_MS 300000

static bool names_a_secret(const char *header)
{
    static const char *const marks[] = { "auth", "key", "token", "secret", "cookie" };

    for (size_t i = 0; i < COUNT(marks); i++)
        if (str_find_nocase(str(header), marks[i]) != NOT_FOUND)
            return true;
    return false;
}

/* A service may echo a token without the "Bearer " or "workos:" that we put before it. */
static void add_secret(const char *value)
{
    struct str text = str_trim(str(value));
    size_t start = text.len;

    while (start && text.ptr[start - 1] != ' ' && text.ptr[start - 1] != ':')
        start--;
    secret_add(text.ptr);
    secret_add(text.ptr + start);
}

struct config config_read(const cJSON *request)
{
    struct config config = {
        .env = json_get(request, "env"),
        .headers = json_get(request, "headers"),
        .credential = json_get_string(request, "apiKey"),
        .agent_dir = json_get_string(request, "agentDir"),
        .idle_ms = (long)MIN(json_get_count(request, "timeoutMs"), INT32_MAX),
    };

    if (!config.idle_ms)
        config.idle_ms = DEFAULT_IDLE_MS;
    add_secret(config.credential);
    add_secret(getenv("CLINE_API_KEY")); /* even if unused, a command may print it */
    JSON_EACH(header, config.headers)
        if (names_a_secret(header->string))
            add_secret(cJSON_GetStringValue(header));
    return config;
}

const char *config_env(const struct config *config, const char *name)
{
    const char *value = json_get_string(config->env, name);

    value = value && *value ? value : getenv(name);
    return value && *value ? value : NULL;
}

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

const char *config_origin(struct arena *arena, const struct config *config, enum origin origin,
                          const char **problem)
{
    const char *variable = origin == ORIGIN_API ? "CLINE_API_BASE_URL" : "PI_CLINE_AUTH_BASE_URL";
    struct str url = str_trim(str(config_env(config, variable)));

    if (!url.len)
        return origin == ORIGIN_API ? "https://api.cline.bot" : "https://api.workos.com";
    url.len -= str_ends(url, "/");
    url.len -= str_ends(url, "/api/v1") ? strlen("/api/v1") : 0;

    const char *base = str_dup(arena, url);

    if (url_is_safe(base) && !strpbrk(base, "?#"))
        return base;

    /* The value is not shown, since it may hold a password. */
    *problem = format(arena,
                      "%s must be an https:// origin without a user name; plain HTTP is allowed "
                      "only for loopback. Correct or unset it.",
                      variable);
    return NULL;
}

const char *credential_clean(struct arena *arena, const char *key, const char **problem)
{
    struct str text = str_trim(str(key));

    *problem = text.len ? NULL : NO_CREDENTIAL;
    for (size_t i = 0; i < text.len; i++)
        if (text.ptr[i] <= ' ' || text.ptr[i] > '~')
            *problem =
                "The Cline API key holds control characters, spaces or other characters that "
                "no key has; copy it again into /login or CLINE_API_KEY.";
    return *problem ? NULL : str_dup(arena, text);
}

const char *config_agent_dir(struct arena *arena, const struct config *config)
{
    const char *folder =
        config->agent_dir ? config->agent_dir : config_env(config, "PI_CODING_AGENT_DIR");
    const char *home = str(getenv("HOME")).ptr;

    if (!folder)
        return format(arena, "%s/.pi/agent", home);
    return str_starts(str(folder), "~/") ? format(arena, "%s%s", home, folder + 1) : folder;
}

const char *config_file(struct arena *arena, const struct config *config, const char *name)
{
    return format(arena, "%s/pi-cline/%s", config_agent_dir(arena, config), name);
}

const char *config_search_path(struct arena *arena, const struct config *config)
{
    return format(arena, "%s/bin:%s", config_agent_dir(arena, config), str(getenv("PATH")).ptr);
}
