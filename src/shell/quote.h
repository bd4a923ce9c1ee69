/* Putting text into a command, so that it stays text. */
#pragma once

#include "base/buf.h"
#include "spec/spec.h"

/* The length of the character that starts `text`, if PowerShell takes it for `quote`: ' or ". */
size_t powershell_quote_len(struct str text, char quote);

/* Adds `text` as one single-quoted word. */
void shell_add_word(struct buf *out, enum shell shell, const char *text);

/*
 * The same for a path or a glob that may go to a program. Windows PowerShell 5.1 passes on a double
 * quote or a last backslash unescaped, which would start further arguments. No name on Windows has
 * either, so they become "?" and "/".
 */
void shell_add_name(struct buf *out, enum shell shell, const char *name);
