#include "workspace/file_list.h"

#include "base/path.h"
#include "base/utf8.h"
#include "generated/messages.h"
#include "spec/string_list.h"
#include "workspace/walk.h"

#define MOST_LISTED 200

static bool is_worth_entering(const struct walk_entry *folder)
{
    return folder->name[0] != '.' && !strings_have(spec_explore.skipped, str(folder->name)) &&
           !strings_have(spec_prompt.skipped_folders, str(folder->name));
}

void file_list_write(struct buf *out, const struct workspace *workspace)
{
    struct arena scratch = { 0 };
    const char *folder = workspace->cwd;
    struct walk walk = walk_folder(&scratch, workspace, folder, MOST_LISTED, is_worth_entering);

    EACH(entry, walk.kept)
        buf_printf(out, "%s%s\n",
                   utf8_one_line(&scratch, str(path_inside(folder, entry->path)), 300),
                   entry->is_folder ? "/" : "");
    if (walk.cut)
        buf_puts(out, msg_more_files(out->arena));
    else if (!walk.kept.len)
        buf_puts(out, msg_no_files(out->arena));
    else
        buf_resize(out, out->len - 1);
    arena_release(&scratch);
}
