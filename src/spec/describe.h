/* Small forms on which the generator and the runtime must agree. */
#pragma once

#include "base/json.h"
#include "spec/spec.h"

/* Reads true, yes, on, 1 and their opposites, in any case. */
bool parse_bool(struct str text, bool *value);

/* One parameter's line in a tool's description. `kind` and `doc` may be NULL. */
void describe_param(struct buf *out, const struct tool_words *words, const char *name,
                    bool required, const char *kind, const char *doc);

/* A call with an empty tag for each parameter in `names`, which are separated by spaces. */
void describe_usage(struct buf *out, const struct tool_words *words, const char *tool,
                    struct str names);

/* pi's thinking levels above "off", lowest first, then NULL. */
extern const char *const thinking_levels[];

/* pi's thinkingLevelMap, less "off", for a model that takes the `efforts` in that list. */
cJSON *describe_levels(struct arena *arena, const cJSON *efforts);

/* The output limit that is asked for by default of a model whose longest reply is `ceiling`. */
size_t default_output_limit(struct output_rule rule, size_t ceiling);

/* Whether `text` starts with `word`, in which a space stands for any one character or none. */
bool starts_with_word(const char *text, const char *word);
