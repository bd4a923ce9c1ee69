/* Removing what a model puts around a value: padding, CDATA, code fences and XML entities. */
#pragma once

#include "base/buf.h"
#include "spec/spec.h"

#define CDATA_OPEN "<![CDATA["

/* A part of `value`: by the parameter's type, without its padding, CDATA or code fence. */
struct str unwrap_value(const struct param *param, struct str value);

/* A final closing tag that nothing in `value` opens was meant to close it: <content>x</text> */
bool ends_in_stray_tag(struct arena *arena, struct str value);

/* The length of the XML entity that `text` starts with, or 0; `plain` gets its character. */
size_t entity_at(struct str text, char *plain);

const char *decode_entities(struct arena *arena, struct str text);
