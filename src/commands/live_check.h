/* The doctor's live check: plays pi's part around real turns, on files in memory. */
#pragma once

#include "net/event.h"

/*
 * A small task with the request's `model` and `dialect`; without a dialect, one question
 * with thinking off. Passes on mends, and ends with `text` and `failures`, whatever went wrong.
 */
job_operation live_check_start;
