/* Everything that the subprocess writes, as docs/protocol.md lists it. */
#pragma once

#include "net/event.h"

/* Appends the first line of output, which names this binary's version. */
void events_write_hello(struct buf *out);

/* Appends one line. Returns the attachment, to be sent as the next line; empty if there is none. */
struct str events_write(struct buf *out, double id, const struct event *event);
