/* Putting a change in the place of its match. Lines that it repeats keep the file's own bytes. */
#pragma once

#include "edit/change.h"

/* The lines of `span` are the search, but for white space, blank lines and look-alikes. */
struct splice rewrite_lines(const struct document *doc, const struct change *change,
                            struct span span);

/* The bytes of `span` are the search, but for line endings and look-alikes. */
struct splice rewrite_part(const struct document *doc, const struct change *change,
                           struct span span);

/*
 * `content` with the BOM of the file that it replaces, and its CRLF if every
 * line had that. Adds to `leniencies` what was kept.
 */
struct str rewrite_whole(const struct document *old, struct str content, unsigned *leniencies);
