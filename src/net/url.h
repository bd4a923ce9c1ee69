/* Checking and escaping URLs. */
#pragma once

#include "base/buf.h"

/* Whether `url` is HTTPS, or plain HTTP to this machine, and has no user name or password. */
bool url_is_safe(const char *url);

struct url_target {
    struct str host; /* in lower case, and as url_bare_host() gives it */
    long long port;
};

/* Where `url` leads; empty if it is malformed. */
struct url_target url_target(struct arena *arena, const char *url);

/* `host` without the brackets of an IPv6 address, or the final dot of a name. */
struct str url_bare_host(struct str host);

/* Adds `value` percent-encoded, for a form or one segment of a path. */
void url_add_escaped(struct buf *out, const char *value);
