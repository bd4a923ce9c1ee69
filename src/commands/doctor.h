/* Checking a setup, with a fix for each failure. */
#pragma once

#include "net/event.h"

/*
 * Emits a line for each check, and ends with the number of `failures`. If the request's
 * `live` names a model, goes on to try it in each dialect, and with thinking off.
 * `model` may describe it as in a chat.
 */
job_operation doctor_start;
