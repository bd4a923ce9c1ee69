/* Checking and escaping URLs. */
#pragma once

#include "base/buf.h"

/* Whether `url` is HTTPS, or plain HTTP to this machine, and has no user name or password. */
bool url_is_safe(const char *url);

/* Adds `value` percent-encoded, for a form or one segment of a path. */
void url_add_escaped(struct buf *out, const char *value);
