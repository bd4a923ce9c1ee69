#include "workspace/file_list.h"

#include "base/json.h"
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

/* Spaces separate the names, so a name that holds a space or a quote is written as a JSON string.
 */
static void add_name(struct buf *out, struct arena *scratch, const char *name, bool is_folder)
{
    name = format(scratch, "%s%s", utf8_one_line(scratch, str(name), 300), is_folder ? "/" : "");
    buf_puts(out, strpbrk(name, " \"") ? json_print(scratch, json_string(scratch, name)) : name);
}

void file_list_write(struct buf *out, const struct workspace *workspace)
{
    struct arena scratch = { 0 };
    const char *folder = workspace->cwd;
    struct walk walk = walk_folder(&scratch, workspace, folder, MOST_LISTED, is_worth_entering);
    const char *group = NULL;

    EACH(entry, walk.kept) {
        const char *parent = path_parent(&scratch, path_inside(folder, entry->path));

        if (!same(parent, group)) {
            buf_separate(out, "\n");
            add_name(out, &scratch, parent, true);
            buf_putc(out, ':');
            group = parent;
        }
        buf_putc(out, ' ');
        add_name(out, &scratch, entry->name, entry->is_folder);
    }
    if (walk.cut)
        buf_add_item(out, "\n", msg_more_files(out->arena));
    else if (!walk.kept.len)
        buf_puts(out, msg_no_files(out->arena));
    arena_release(&scratch);
}
