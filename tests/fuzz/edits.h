/* For both kinds of edit, the input is a file, a form feed, and what to apply to it. */
#pragma once

#include "edit/closest.h"
#include "edit/diff.h"
#include "edit/entries.h"
#include "edit/patch.h"
#include "edit/suspect.h"
#include "target.h"

static inline struct edit open_input(struct arena *arena, struct str bytes, struct str *change)
{
    struct str content = str("");

    *change = as_text(arena, bytes);
    str_split(change, '\f', &content);
    return edit_new(doc_new(arena, content));
}

/* A refusal has a reason, and each entry is in the file. */
static inline void check_edit(struct edit *edit, struct changes changes)
{
    const struct document *doc = edit->doc;
    struct suspicions suspicions = { 0 };

    if (!edit_resolve(edit, changes)) {
        require(edit->error.code);
        if (edit->error.code == EDIT_ERROR_NO_MATCH && doc->line_count)
            require(closest_lines(doc, edit->error.search, 0).end <= doc->line_count);
        return;
    }

    struct entries entries = entries_for_pi(doc, &edit->splices, true);

    EACH(entry, entries)
        require(str_find(with_lf(doc->arena, doc->text), entry->old_text) != NOT_FOUND);
    suspect_text(&(struct new_text){ "f", doc, doc->text, doc_apply(doc, &edit->splices), true },
                 &suspicions);
}
