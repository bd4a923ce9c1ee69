/* Everything that the subprocess writes, as docs/protocol.md lists it. */
#pragma once

#include "net/event.h"

#define PROTOCOL_VERSION 1

/* Each appends one line. */
void events_write_hello(struct buf *out);

/* Returns what is to follow as a line of its own, which the reader need not parse; mostly empty. */
struct str events_write(struct buf *out, double id, const struct event *event);
