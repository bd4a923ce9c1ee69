/*
 * A message of ours that fetches mentions is no reply: the model never wrote it, and gets its
 * results as part of the user's turn.
 */
#pragma once

#include "transcript/transcript.h"

/* Each step of a message that fetches mentions, with the result that pi's messages have for it. */
struct outcomes mention_outcomes(struct arena *arena, const struct message *message);

/* The message after the model's last one that was not broken off, or else the first of all. */
const struct message *transcript_unanswered(const struct transcript *transcript);

/* What a fetch just before that did not get because it was stopped, once the user has gone on. */
struct mentions transcript_interrupted_mentions(struct arena *arena,
                                                const struct transcript *transcript);
