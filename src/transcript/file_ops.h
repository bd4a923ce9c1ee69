/* What the model has seen of files, from the marks in turn state and pi's results. */
#pragma once

#include "transcript/transcript.h"

/* `pending` is the reply whose calls are being handed over, or NULL for a new one. */
struct file_history transcript_file_history(struct arena *arena,
                                            const struct transcript *transcript,
                                            const struct past_reply *pending);
