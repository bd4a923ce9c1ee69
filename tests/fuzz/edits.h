/* For both kinds of edit, the input is a file, a form feed, and what to apply to it. */
#pragma once

#include "edit/excerpt.h"
#include "edit/patch.h"
#include "target.h"

static inline struct edit open_input(struct arena *arena, struct str bytes, struct str *change)
{
    struct document *doc = NEW(arena, struct document);
    struct str content = str("");

    *change = as_text(arena, bytes);
    str_split(change, '\f', &content);
    doc_init(doc, arena, content);
    return edit_new(doc);
}

/* A refusal has a reason, and an excerpt is in the file. */
static inline void check_edit(struct edit *edit, bool resolved)
{
    struct excerpt excerpt;

    if (!resolved || !edit_settle(edit, "block"))
        require(edit->error.len);
    else if (excerpt_for_pi(edit->doc, &edit->splices, &excerpt))
        require(str_has(edit->doc->text, "\r") ||
                str_find(edit->doc->text, excerpt.old_text) != NOT_FOUND);
}
