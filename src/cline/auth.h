/* Signing in and staying signed in. Each operation ends with `credentials` for pi to store. */
#pragma once

#include "net/event.h"

/* The device-code flow. Emits EVENT_OPEN on the way. */
job_operation auth_login;

/* Checks the pasted key in the request's `apiKey`. */
job_operation auth_key;

/* Trades the request's `credentials` for new ones. pi holds its lock meanwhile. */
job_operation auth_refresh;
