#include "net/proxy_tls.h"

#include "base/limits.h"
#include "base/log.h"
#include "base/os.h"
#include "generated/messages.h"

/* http_proxy is the last resort for HTTPS too, as in pi; libcurl alone would ignore it. */
const char *const proxy_variables[] = { "https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY",
                                        "http_proxy",  "HTTP_PROXY",  NULL };
const char *const ca_file_variables[] = { "CURL_CA_BUNDLE", "SSL_CERT_FILE", NULL };

const char *first_set_variable(const struct config *config, const char *const *variables)
{
    /* Any of the names in pi's `env` for this provider wins over all those of the process. */
    for (const char *const *name = variables; *name; name++)
        if (str(json_get_string(config->env, *name)).len)
            return *name;
    for (const char *const *name = variables; *name; name++)
        if (config_env(config, *name))
            return *name;
    return NULL;
}

static const char *first_value(const struct config *config, const char *const *variables)
{
    const char *name = first_set_variable(config, variables);

    return name ? config_env(config, name) : NULL;
}

static void hide_password(struct arena *arena, const char *proxy)
{
    const char *at = strrchr(proxy, '@'), *scheme = strstr(proxy, "://");
    const char *colon = strchr(scheme ? scheme + 1 : proxy, ':');

    if (at && colon && colon < at)
        secret_add(str_dup(arena, (struct str){ colon + 1, at - colon - 1 }));
}

/* Trusts the file `extra` and the usual certificates. libcurl takes one bundle, so join them. */
static void add_certificates(CURL *easy, struct arena *arena, const char *chosen, const char *extra)
{
    struct buf bundle = buf_new(arena);

    if (os_read_file(extra, 16 * MIB, &bundle)) /* ignored, as in Node */
        return;
#if LIBCURL_VERSION_NUM >= 0x075400
    const char *usual = chosen;

    if (!usual)
        curl_easy_getinfo(easy, CURLINFO_CAINFO, &usual);
    buf_putc(&bundle, '\n');
    if (usual && !same(usual, extra))
        (void)os_read_file(usual, 16 * MIB, &bundle);

    struct curl_blob blob = { .data = bundle.ptr, .len = bundle.len, .flags = CURL_BLOB_COPY };

    if (!curl_easy_setopt(easy, CURLOPT_CAINFO_BLOB, &blob)) {
        curl_easy_setopt(easy, CURLOPT_PROXY_CAINFO_BLOB, &blob);
        return;
    }
#endif
    /* An old or GnuTLS libcurl takes no blob. Pass `extra` alone; its CA folder still counts. */
    if (!chosen)
        curl_easy_setopt(easy, CURLOPT_CAINFO, extra);
}

failure_t proxy_tls_apply(CURL *easy, struct arena *arena, const struct config *config,
                          const char *url)
{
    static const char *const no_proxy_variables[] = { "no_proxy", "NO_PROXY", NULL };
    const char *proxy = first_value(config, proxy_variables);
    const char *file = first_value(config, ca_file_variables);
    const char *folder = config_env(config, "SSL_CERT_DIR"),
               *extra = config_env(config, EXTRA_CA_VARIABLE);

    /* No proxy for plain HTTP: it would carry the credential off this machine unencrypted. */
    if (!str_is_nocase(str_slice(str(url), 0, strlen("https")), "https")) {
        curl_easy_setopt(easy, CURLOPT_PROXY, "");
        return NULL;
    }
    if (proxy) {
        hide_password(arena, proxy);
        curl_easy_setopt(easy, CURLOPT_PROXY, proxy);
        curl_easy_setopt(easy, CURLOPT_NOPROXY, first_value(config, no_proxy_variables));
    }
    if (file && !os_is_readable(file))
        return msg_ca_file_unreadable(arena,
                                      .variable = first_set_variable(config, ca_file_variables));
    if (file) {
        curl_easy_setopt(easy, CURLOPT_CAINFO, file);
        curl_easy_setopt(easy, CURLOPT_PROXY_CAINFO, file);
    }
    if (folder)
        curl_easy_setopt(easy, CURLOPT_CAPATH, folder);
    if (extra)
        add_certificates(easy, arena, file, extra);
    return NULL;
}
