/* The limits promised in docs/limits.md. Passing one gives a message that names it. */
#pragma once

#include <stddef.h>

#define MIB ((size_t)1024 * 1024)

#define MAX_REQUEST_BYTES (64 * MIB)
#define MAX_REPLY_BYTES (16 * MIB)
#define MAX_EVENT_BYTES (16 * MIB)
#define MAX_FILE_BYTES (32 * MIB)
#define MAX_CLINE_FILE_BYTES (256 * MIB)
#define MAX_JSON_DEPTH 1000
#define MAX_CALLS_PER_REPLY 128

/* A message cuts a path after this many bytes. */
#define LONGEST_PATH_SHOWN 200
