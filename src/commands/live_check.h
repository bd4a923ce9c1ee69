/* The doctor's live check: plays pi's part around real turns, on files in memory. */
#pragma once

#include "net/event.h"

/*
 * A small task with the request's `model` and `dialect`; without a dialect, one question
 * with thinking off. Forwards EVENT_RETRY, and always ends with `text` and `failed`.
 */
job_operation live_check_start;
