/* Generated from spec/. Edit that and run `npm run generate`. */
#include "spec/files.h"

const uint64_t spec_generated_hash = 0x9f38ef39f3848d31;
