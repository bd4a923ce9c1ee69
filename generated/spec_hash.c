/* Generated from spec/. Edit that and run `npm run generate`. */
#include "spec/files.h"

const uint64_t spec_generated_hash = 0x8d89d5804e2a2fae;
