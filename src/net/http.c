#include "net/http.h"

#include "base/bug.h"
#include "base/limits.h"
#include "base/log.h"
#include "base/os.h"
#include "base/utf8.h"
#include "net/proxy_tls.h"

#define DEFAULT_TIMEOUT_MS 30000
#define CONNECT_TIMEOUT_MS 30000L
#define MAX_HEADERS 200

/* Large enough for one read to take all that has arrived, so that deltas travel together. */
#define READ_SIZE (512L * 1024)

static void note_activity(struct http *http)
{
    if (http->stream)
        http->deadline = os_monotonic_ms() + http->timeout_ms;
}

static size_t on_body(char *bytes, size_t size, size_t count, void *context)
{
    struct http *http = context;

    /* Pause so that the stream's reader can run: libcurl reads on while data keeps coming. */
    if (http->stream && http->unreported >= READ_SIZE) {
        http->paused = true;
        return CURL_WRITEFUNC_PAUSE;
    }
    note_activity(http);
    http->unreported += size * count;
    http->fresh = true;
    http->too_large =
        !buf_add_within(&http->body, (struct str){ bytes, size * count }, MAX_REPLY_BYTES);
    return http->too_large ? 0 : size * count;
}

static size_t on_header(char *bytes, size_t size, size_t count, void *context)
{
    struct http *http = context;
    struct str value = { bytes, size * count }, name;

    note_activity(http);
    if (str_is_blank(value)) {
        curl_easy_getinfo(http->easy, CURLINFO_RESPONSE_CODE, &http->status);
        http->fresh |= http->status >= 200;
    } else if (str_has(value, ":") && !str_starts(value, "HTTP/") &&
               str_split(&value, ':', &name) && cJSON_GetArraySize(http->headers) < MAX_HEADERS) {
        const char *key = utf8_lower(http->arena, str(utf8_one_line(http->arena, name, 256))).ptr;

        json_add_string(http->arena, http->headers, key, utf8_one_line(http->arena, value, 8192));
    }
    return size * count;
}

/* Count upload progress as activity, so that a slow upload does not time out. */
static int on_progress(void *context, curl_off_t to_receive, curl_off_t received,
                       curl_off_t to_send, curl_off_t sent)
{
    struct http *http = context;

    (void)to_receive, (void)received, (void)to_send;
    if (sent != http->uploaded)
        note_activity(http);
    http->uploaded = sent;
    return 0;
}

static void add_header(struct http *http, const char *name, const char *value)
{
    /* libcurl sends "Name;" as an empty header, and drops "Name:". */
    const char *line = value && !*value ? format(http->arena, "%s;", name)
                                        : format(http->arena, "%s: %s", name, value ? value : "");

    http->request_headers = curl_slist_append(http->request_headers, line);
    if (!http->request_headers)
        out_of_memory();
}

static void set_options(struct http *http, const struct http_request *request)
{
    CURL *easy = http->easy;

    curl_easy_setopt(easy, CURLOPT_PRIVATE, http);
    curl_easy_setopt(easy, CURLOPT_URL, request->url);
    curl_easy_setopt(easy, CURLOPT_CUSTOMREQUEST, request->method);
    curl_easy_setopt(easy, CURLOPT_HTTPHEADER, http->request_headers);
    curl_easy_setopt(easy, CURLOPT_ERRORBUFFER, http->error);
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy, CURLOPT_TCP_KEEPALIVE, 1L);
    curl_easy_setopt(easy, CURLOPT_CONNECTTIMEOUT_MS, CONNECT_TIMEOUT_MS);
    curl_easy_setopt(easy, CURLOPT_BUFFERSIZE, READ_SIZE);
    curl_easy_setopt(easy, CURLOPT_UPLOAD_BUFFERSIZE, READ_SIZE);
    curl_easy_setopt(easy, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, on_body);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, http);
    curl_easy_setopt(easy, CURLOPT_HEADERFUNCTION, on_header);
    curl_easy_setopt(easy, CURLOPT_HEADERDATA, http);
    curl_easy_setopt(easy, CURLOPT_XFERINFOFUNCTION, on_progress);
    curl_easy_setopt(easy, CURLOPT_XFERINFODATA, http);
    curl_easy_setopt(easy, CURLOPT_NOPROGRESS, 0L);
    if (!request->stream) /* compression would hold a stream's deltas back */
        curl_easy_setopt(easy, CURLOPT_ACCEPT_ENCODING, "");
    if (request->body.len) {
        curl_easy_setopt(easy, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)request->body.len);
        curl_easy_setopt(easy, CURLOPT_POSTFIELDS, request->body.ptr);
    }
}

failure_t http_open(struct http *http, struct arena *arena, CURLM *multi,
                    const struct config *config, const struct http_request *request)
{
    *http = (struct http){
        .arena = arena,
        .stream = request->stream,
        .timeout_ms = request->timeout_ms ? request->timeout_ms : DEFAULT_TIMEOUT_MS,
        .headers = json_object(arena),
        .body = buf_new(arena),
    };
    JSON_EACH(header, request->headers)
        add_header(http, header->string, header->valuestring);
    add_header(http, "Expect", NULL); /* or a large body waits a second for a 100 Continue */
    http->easy = curl_easy_init();
    if (!http->easy)
        out_of_memory();
    set_options(http, request);

    failure_t failure = proxy_tls_apply(http->easy, arena, config, request->url);

    if (failure)
        return failure;
    http->deadline = os_monotonic_ms() + http->timeout_ms;
    curl_multi_add_handle(multi, http->easy);
    log_record("http", json_string(arena, request->url));
    return NULL;
}

void http_close(struct http *http, CURLM *multi)
{
    if (http->easy) {
        /* Close a silent connection; HTTP/2 would otherwise reuse it for every retry. */
        if (http->timed_out || !http->status)
            curl_easy_setopt(http->easy, CURLOPT_FORBID_REUSE, 1L);
        curl_multi_remove_handle(multi, http->easy);
        curl_easy_cleanup(http->easy);
    }
    curl_slist_free_all(http->request_headers);
    http->easy = NULL;
    http->request_headers = NULL;
}

void http_ended(CURL *easy, CURLcode result)
{
    char *context = NULL;

    curl_easy_getinfo(easy, CURLINFO_PRIVATE, &context);

    struct http *http = (void *)context;

    if (!http->done)
        http->result = result;
    http->done = true;
}

bool http_poll(struct http *http, int64_t now)
{
    bool fresh = http->fresh && http->stream;

    http->fresh = false;
    http->unreported = 0;
    if (!http->done && !fresh && now >= http->deadline) {
        http->done = http->timed_out = true;
        http->result = CURLE_OPERATION_TIMEDOUT;
    }
    return http->done || fresh;
}

void http_resume(struct http *http)
{
    if (!http->easy || !http->paused)
        return;
    http->paused = false;

    /* Keep the result: unpausing may run on_body(), whose failure is reported only here. */
    http->result = curl_easy_pause(http->easy, CURLPAUSE_CONT);
    if (http->result)
        http->done = http->fresh = true;
}

bool http_ok(const struct http *http)
{
    return !http->result && http->status / 100 == 2;
}
