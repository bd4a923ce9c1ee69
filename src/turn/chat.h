/* One turn: from pi's messages to the events of the next one. docs/protocol.md lists both. */
#pragma once

#include "net/event.h"

job_operation chat_start;

/* Builds the messages of a chat from a `recipe`, and sends nothing to the service. */
job_operation chat_render;
