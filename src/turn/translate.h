/* Works out a whole reply's text and pi calls, without pi or the service. No file is changed. */
#pragma once

#include "turn/handover.h"

struct translation_input {
    struct str text, reasoning;
    const cJSON *native_calls;
    bool cut_short;
    size_t chunk; /* feed the text this many bytes at a time; 0 for all at once */
    bool explain;
    struct trace *trace; /* may be NULL */
};

/*
 * Returns {text, thinking, calls: [{name, arguments}], notices: [...], explain: [...]}.
 * Every call is taken to succeed; later edits see the earlier ones, in `host->workspace.files`.
 */
cJSON *translate(struct arena *arena, struct host *host, const struct translation_input *input);
