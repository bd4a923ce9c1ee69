/* What may be done with a URL. */
#pragma once

#include "base/buf.h"

/* HTTPS, or plain HTTP to this machine, and without a user name or password. */
bool url_is_safe(const char *url);

/* Adds `value` percent-encoded, for a form or one segment of a path. */
void url_add_escaped(struct buf *out, const char *value);
