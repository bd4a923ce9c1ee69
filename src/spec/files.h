/* The files of a spec folder, as both the generator and the program see them. */
#pragma once

#include "base/buf.h"
#include "base/limits.h"

#define MAX_SPEC_FILE_BYTES MIB

/* Whether `name` is no part of the spec: notes, or what an editor or a merge leaves behind. */
bool spec_ignores_file(const char *name);

/* A hash of the names and content of the files in `folder`. BOMs and CRLF do not change it. */
uint64_t spec_hash_folder(struct arena *arena, const char *folder);

/* spec_hash_folder() of the spec that generated/ was written from. */
extern const uint64_t spec_generated_hash;
