/* Builds the file history from the file ops in turn state and from pi's results. */
#pragma once

#include "transcript/transcript.h"

/* `pending` is the reply whose calls are being handed over, or NULL for a new one. */
struct file_history transcript_file_history(struct arena *arena,
                                            const struct transcript *transcript,
                                            const struct past_reply *pending);
