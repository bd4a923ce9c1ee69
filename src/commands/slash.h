/* pi's /cline command. The extension only shows its "say" events and asks its "select" events. */
#pragma once

#include "net/event.h"

job_operation slash_start;
