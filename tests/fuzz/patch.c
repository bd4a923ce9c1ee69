#include "edits.h"

static void fuzz(struct arena *arena, struct str bytes)
{
    struct str text;
    struct edit edit = open_input(arena, bytes, &text);
    struct patch patch = { 0 };

    if (!patch_parse(arena, text, NULL, &patch).code)
        check_edit(&edit, patch.files.at->hunks);
}
