/*
 * How a function fails: it returns a sentence from spec/messages.yaml that names the
 * cause and the way out, or NULL if all went well. Results go through pointers.
 *
 * base/ and edit/ use no messages: they return errno values and codes, which their callers word.
 */
#pragma once

typedef const char *failure_t;

#define MAY_FAIL __attribute__((warn_unused_result))
