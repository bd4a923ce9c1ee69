#include "edits.h"

static void fuzz(struct arena *arena, struct str bytes)
{
    struct str text;
    struct edit edit = open_input(arena, bytes, &text);
    struct patch patch = { 0 };

    check_edit(&edit, patch_parse(arena, text, &patch, &edit.error) &&
                          edit_add_hunks(&edit, patch.files.at));
}
