/* Matching text against the spec's lists of strings. */
#pragma once

#include "base/str.h"
#include "spec/spec.h"

/* A list that is written in the code. */
#define STRINGS(...)                                                                               \
    ((struct strings){ (const char *[]){ __VA_ARGS__ }, COUNT(((const char *[]){ __VA_ARGS__ })) })

bool strings_have(struct strings strings, struct str text);
bool starts_with_any(struct str text, struct strings prefixes);
bool contains_any(struct str text, struct strings parts);

/* These ignore case. */
bool strings_have_nocase(struct strings strings, struct str text);
size_t count_contained(struct str text, struct strings parts);
bool path_ends_in(const char *path, struct strings endings);

/* Whether `text` starts with `word`, in which a space stands for any one character or none. */
bool starts_with_word(const char *text, const char *word);
