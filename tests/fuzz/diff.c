#include "edits.h"

static void fuzz(struct arena *arena, struct str bytes)
{
    struct str diff, old_text = str("");
    struct edit edit = open_input(arena, bytes, &diff);

    check_edit(&edit, edit_add_diff(&edit, diff));
    edit = edit_new(edit.doc);
    str_split(&diff, '=', &old_text);
    check_edit(&edit, edit_add_replacement(&edit, old_text, diff));
}
