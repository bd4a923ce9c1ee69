/* Calls that are written as JSON, name and all: {"name": ..., "arguments": ...}. */
#pragma once

#include "parse/call.h"
#include "parse/lexer.h"

/* Whether JSON that starts like a call stands at `offset`. */
enum answer json_call_ahead(const struct lexer *lexer, size_t offset);

/* As json_extent(), but on through further objects, one to a line or with commas between. */
size_t json_run_extent(struct str text);

/*
 * Whether `rest`, the text after a JSON value, looks like more of that value. An unescaped quote in
 * a string makes JSON seem to end early.
 */
bool json_overruns(struct str rest);

/*
 * Appends a call for each object of a list or run, with a doubt if it cannot be read. False if one
 * of them names no known tool. `blank` is what each call starts as.
 */
bool json_calls_read(struct arena *arena, const struct toolset *toolset, struct str json,
                     struct call blank, struct calls *calls);

/* As json_calls_read(), for JSON at `offset` of an ended reply, with no marker before it. */
bool read_json_calls(const struct lexer *lexer, size_t offset, struct calls *calls, size_t *end);
