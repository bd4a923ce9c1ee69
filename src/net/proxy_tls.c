#include "net/proxy_tls.h"

#include "base/limits.h"
#include "base/log.h"
#include "base/os.h"
#include "base/utf8.h"
#include "generated/messages.h"
#include "net/url.h"

/* http_proxy is the last resort for HTTPS too, as in pi; libcurl alone would ignore it. */
const char *const proxy_variables[] = { "https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY",
                                        "http_proxy",  "HTTP_PROXY",  NULL };
const char *const ca_file_variables[] = { "CURL_CA_BUNDLE", "SSL_CERT_FILE", NULL };

static struct arena roots_memory;
static const char *given_roots;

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

/* Whether one entry of NO_PROXY, such as *.example.com or [::1]:8443, covers `to`. */
static bool entry_covers(struct str entry, struct url_target to)
{
    struct str name = entry, port_text = str_last_field(entry, ':');
    size_t colon = str_find(entry, str(":"));
    long long port = 0;

    /* An IPv6 address has colons of its own, so it takes a port only after brackets. */
    bool has_one_colon = colon != NOT_FOUND && colon + 1 + port_text.len == entry.len;

    if ((has_one_colon || str_has(entry, "]:")) && str_to_int(port_text, &port))
        name.len -= port_text.len + 1;
    if (port && port != to.port)
        return false;
    if (str_is(name, "*"))
        return true;
    name = url_bare_host(str_without_prefix(str_without_prefix(name, "*"), "."));
    if (!name.len || name.len > to.host.len)
        return false;

    size_t start = to.host.len - name.len;

    return str_eq(str_from(to.host, start), name) && (!start || to.host.ptr[start - 1] == '.');
}

bool proxy_is_bypassed(struct arena *arena, const struct config *config, const char *url)
{
    static const char *const variables[] = { "no_proxy", "NO_PROXY", NULL };
    const char *list = utf8_lower(arena, str(first_value(config, variables))).ptr;
    struct url_target to = url_target(arena, url);

    while (*list) {
        size_t len = strcspn(list, ", \t\r\n");

        if (entry_covers((struct str){ list, len }, to))
            return true;
        list += MAX(len, 1);
    }
    return false;
}

void proxy_tls_set_roots(const char *pem)
{
    arena_release(&roots_memory);
    given_roots = pem ? str_dup(&roots_memory, str(pem)) : NULL;
}

/* Adds the roots that hold without NODE_EXTRA_CA_CERTS. `chosen` is the user's CA file, or NULL. */
static void add_usual_roots(CURL *easy, const char *chosen, struct buf *bundle)
{
    const char *file = chosen;

#if LIBCURL_VERSION_NUM >= 0x075400
    if (!file)
        curl_easy_getinfo(easy, CURLINFO_CAINFO, &file);
#endif
    (void)easy;
    if (!chosen && given_roots)
        buf_puts(bundle, given_roots);
    else if (!file || os_read_file(file, MAX_FILE_BYTES, bundle))
        os_add_system_roots(bundle);
}

/* A libcurl with GnuTLS, or older than 7.77, takes certificates only as a file. */
static failure_t trust_bundle(CURL *easy, struct arena *arena, const struct config *config,
                              struct str bundle)
{
#if LIBCURL_VERSION_NUM >= 0x074d00
    struct curl_blob blob = { (void *)bundle.ptr, bundle.len, CURL_BLOB_COPY };

    if (!curl_easy_setopt(easy, CURLOPT_CAINFO_BLOB, &blob)) {
        curl_easy_setopt(easy, CURLOPT_PROXY_CAINFO_BLOB, &blob);
        return NULL;
    }
#endif
    /* Name the file by its content, so that pis with different variables do not share one. */
    const char *path = config_file_path(
        arena, config, format(arena, "roots-%s.pem", str_hash_hex(arena, str_hash(bundle, 0))));
    int error = os_stat(path).size == bundle.len ? 0 : os_replace_file(path, bundle);

    curl_easy_setopt(easy, CURLOPT_CAINFO, path);
    curl_easy_setopt(easy, CURLOPT_PROXY_CAINFO, path);
    return error ? msg_cannot_save(arena, .path = path, .reason = strerror(error)) : NULL;
}

/* Trusts NODE_EXTRA_CA_CERTS and the usual roots. libcurl takes one bundle, so join them. */
static failure_t add_certificates(CURL *easy, struct arena *arena, const struct config *config,
                                  const char *chosen)
{
    const char *extra = config_env(config, EXTRA_CA_VARIABLE);
    struct buf bundle = buf_new(arena);

    if (extra)
        (void)os_read_file(extra, MAX_FILE_BYTES, &bundle); /* a failure is ignored, as in Node */
    if (!bundle.len && (chosen || !given_roots)) /* libcurl already has the usual roots */
        return NULL;
    buf_putc(&bundle, '\n');
    add_usual_roots(easy, chosen, &bundle);
    return trust_bundle(easy, arena, config, buf_str(&bundle));
}

failure_t proxy_tls_apply(CURL *easy, struct arena *arena, const struct config *config,
                          const char *url)
{
    const char *proxy = first_value(config, proxy_variables);
    const char *file = first_value(config, ca_file_variables);
    const char *folder = config_env(config, "SSL_CERT_DIR");

    /* No proxy for plain HTTP: it would carry the credential off this machine unencrypted. */
    if (!str_is_nocase(str_slice(str(url), 0, strlen("https")), "https")) {
        curl_easy_setopt(easy, CURLOPT_PROXY, "");
        return NULL;
    }
    if (proxy) {
        hide_password(arena, proxy);
        curl_easy_setopt(easy, CURLOPT_PROXY, proxy_is_bypassed(arena, config, url) ? "" : proxy);
        curl_easy_setopt(easy, CURLOPT_NOPROXY, ""); /* or libcurl reads the variable too */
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
#ifdef CURLSSLOPT_REVOKE_BEST_EFFORT
    /* Schannel otherwise fails if no revocation list can be had, as behind inspecting proxies. */
    curl_easy_setopt(easy, CURLOPT_SSL_OPTIONS, (long)CURLSSLOPT_REVOKE_BEST_EFFORT);
    curl_easy_setopt(easy, CURLOPT_PROXY_SSL_OPTIONS, (long)CURLSSLOPT_REVOKE_BEST_EFFORT);
#endif
    return add_certificates(easy, arena, config, file);
}
