/* The emitters. Each reads a spec that has passed its checks and writes one file's text. */
#pragma once

#include "base/json.h"
#include "check.h"

#define C_BANNER "/* Generated from %s. Edit that and run `npm run generate`. */\n"

void emit_tools(struct buf *out, const struct spec *spec);
void emit_parts(struct buf *out, const struct spec *spec);
void emit_hash(struct buf *out, const struct spec *spec);
void emit_automaton(struct buf *out, const struct spec *spec);
void emit_tools_doc(struct buf *out, const struct spec *spec);
void emit_keys_doc(struct buf *out, const struct spec *spec);
void emit_schema(struct buf *out, const struct spec *spec);
void emit_message_header(struct buf *out, const struct spec *spec);
void emit_messages(struct buf *out, const struct spec *spec);
void emit_extension_messages(struct buf *out, const struct spec *spec);
void emit_shell(struct buf *out, const struct spec *spec);
void emit_models(struct buf *out, const struct spec *spec);

/* `page` with the table between its two marks rewritten. False if it lacks them. */
bool emit_error_table(struct buf *out, const struct spec *spec, struct str page);

/* An ASCII string literal; it goes on in a new line, at `indent`, after each line of `text`. */
void write_c_string(struct buf *out, struct str text, int indent);
void write_upper(struct buf *out, const char *name);

/* A YAML tree as JSON, with every scalar as a string. */
cJSON *node_to_json(struct arena *arena, const struct node *node);
