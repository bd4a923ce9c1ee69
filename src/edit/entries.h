/* A change in the form that pi's edit tool takes. */
#pragma once

#include "base/json.h"
#include "edit/change.h"

/* One item of the `edits` argument of pi's edit. Both texts use LF, whatever the file has. */
struct entry {
    struct str old_text, new_text;
};

struct entries {
    struct entry *at;
    size_t len, cap;
};

/*
 * An entry for each of the sorted splices, with little more text than pi needs
 * to find it exactly once; neighbours are joined where they must be. None if
 * pi's edit could not make this change and keep every other byte. Without `keep_endings`,
 * line endings may change.
 */
struct entries entries_for_pi(const struct document *doc, const struct splices *splices,
                              bool keep_endings);

/*
 * For a file that cannot be read: the changes as they are written. Whole lines are
 * sent with the line break before them, so that they never match inside a word,
 * unless they may be the file's `start`, which is NULL if unknown. None if a
 * change cannot be made without the file.
 */
struct entries entries_as_written(struct arena *arena, struct changes changes,
                                  const struct document *start);

/* Simulates pi's edit: applies `edits` to `text`, as far as their old text is found. */
bool entries_apply(struct arena *arena, const cJSON *edits, struct str *text);
