/* Checking a setup, with a fix for each failure. */
#pragma once

#include "net/job.h"

/*
 * Emits a "say" for each check, and ends with {"type":"done","failures":N}. If the
 * request's `live` names a model, goes on to try that model in each dialect, and with
 * thinking off. `model` may describe it as in a chat.
 */
job_operation doctor_start;

/*
 * A small task on files in memory, with the request's `model` and `dialect`; without
 * a dialect, one question with thinking off. Passes on "mend" events.
 * Ends with {"type":"done","passed":…,"text":…}, whatever went wrong.
 */
job_operation trial_start;
