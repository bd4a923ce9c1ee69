/* The user's account at Cline. */
#pragma once

#include "net/event.h"

/* Ends with a summary in `text`, and `organizations` as {id, name, active}, personal first. */
job_operation account_show;

/* Makes the request's `organization` the active one; without it, the personal account. */
job_operation account_switch;

/*
 * Ends with a few words for the footer: the quota if the request's
 * `model` is on ClinePass, else the balance.
 */
job_operation account_status;
