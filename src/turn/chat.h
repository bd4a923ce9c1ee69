/* One turn: from pi's messages to the events of the next one. docs/protocol.md lists both. */
#pragma once

#include "net/event.h"

job_operation chat_start;
