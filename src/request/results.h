/* The result of a call, as the model is told it. */
#pragma once

#include "host/host.h"
#include "transcript/transcript.h"

/* The text of all blocks, or the words for none. */
void add_content_text(struct buf *out, const struct content *content);

void add_outcome(struct buf *out, const struct host *host, const struct outcome *outcome);

void add_result(struct buf *out, const struct host *host, const struct past_reply *reply,
                const struct past_call *call);
