/* Tells the extension what the user's variables and saved files say, so it need not read them. */
#pragma once

#include "net/event.h"

/*
 * Ends with `settings`: the `mode` in force, if the user has set one; `modeFixed`, if a variable
 * sets it; and `webTools`, if the web is on. The request has the session's `mode`.
 */
job_operation user_state_settings;

/* Adds the project `cwd` to noticed.json. Ends with `firstNotice` if it was not listed yet. */
job_operation user_state_notice;
