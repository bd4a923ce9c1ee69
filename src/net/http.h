/* One HTTP exchange on libcurl's multi interface. Redirects are never followed. */
#pragma once

#include <curl/curl.h>

#include "config/config.h"

struct http_request {
    const char *method; /* by default GET, or POST if there is a body */
    const char *url;
    const cJSON *headers; /* by name; the caller has checked them */
    struct str body;      /* borrowed until the exchange is closed */
    bool stream;          /* report data as it comes; `timeout_ms` then measures silence */
    long timeout_ms;      /* by default 30 s */
};

struct http {
    struct arena *arena;
    CURL *easy; /* NULL once closed; the fields below stay */
    struct curl_slist *request_headers;
    bool stream, fresh, paused;
    size_t unreported; /* bytes that came since http_poll() */
    long timeout_ms;
    int64_t deadline;
    curl_off_t uploaded;

    long status;
    cJSON *headers;  /* by lower-case name */
    struct buf body; /* a stream's reader empties it as it goes */
    bool done, timed_out, too_large;
    CURLcode result;
    char error[CURL_ERROR_SIZE];
};

/* `http` must not move until it is closed. */
MAY_FAIL failure_t http_open(struct http *http, struct arena *arena, CURLM *multi,
                             const struct config *config, const struct http_request *request);

/* Safe on an exchange that is closed or was never opened. */
void http_close(struct http *http, CURLM *multi);

/* Records the result of a transfer that libcurl reports as done. */
void http_ended(CURL *easy, CURLcode result);

/* Whether the exchange has ended, has timed out by `now`, or is a stream with new data. */
bool http_poll(struct http *http, int64_t now);

/* Unpauses a stream. Call it after handling the data that http_poll() reported. */
void http_resume(struct http *http);

/* Whether the exchange ended without a transfer error, and with a 2xx status. */
bool http_ok(const struct http *http);
