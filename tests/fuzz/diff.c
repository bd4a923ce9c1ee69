#include "edits.h"

static void fuzz(struct arena *arena, struct str bytes)
{
    struct str diff, old_text = str("");
    struct edit edit = open_input(arena, bytes, &diff);
    struct changes changes = { 0 };

    if (diff_read(&edit, "f", diff, &changes))
        check_edit(&edit, changes);
    edit = edit_new(edit.doc);
    str_split(&diff, '=', &old_text);

    struct change replacement = change_of_text(arena, old_text, diff);

    check_edit(&edit, (struct changes){ &replacement, 1 });
}
