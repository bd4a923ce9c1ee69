/* Tells the extension what the user's variables and saved files say, so it need not read them. */
#pragma once

#include "net/event.h"

/*
 * Ends with `settings`: the `mode` in force, if the user has set one; `modeFixed`, if a variable
 * sets it; and `webTools`, if the web is on. The request has the session's `mode`. With its
 * `modelInUse` and `modelBefore`, `model` is the one to switch to, if any.
 */
job_operation user_state_settings;

/* Adds the project `cwd` to noticed.json. Ends with `firstNotice` if it was not listed yet. */
job_operation user_state_notice;

/* Ends with Cline's MCP `servers` if they are switched on, and says what is wrong with any. */
job_operation user_state_mcp;

/* Says, once ever, that Cline has MCP servers which could be switched on. */
job_operation user_state_mcp_offer;

/* How many of Cline's MCP servers `/cline mcp on` would add. */
size_t user_state_unused_servers(struct job *job);
