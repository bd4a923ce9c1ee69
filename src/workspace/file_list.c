#include "workspace/file_list.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/utf8.h"
#include "generated/messages.h"
#include "spec/toolset.h"
#include "workspace/ignore.h"

#define MOST_LISTED 200
#define MOST_READ_IN_A_FOLDER 1000
#define MOST_READ 4000

struct entry {
    const char *path;
    bool is_folder;
    const struct ignore *ignore; /* the rules that hold around it */
};

struct entries {
    struct entry *at;
    size_t len, cap;
};

struct walk {
    struct arena arena;
    struct entries listed;
    size_t read;
    bool cut;
};

static int by_path(const void *a, const void *b)
{
    return strcmp(((const struct entry *)a)->path, ((const struct entry *)b)->path);
}

static void list_folder(struct walk *walk, struct entry folder)
{
    const struct ignore *ignore = ignore_enter(&walk->arena, folder.ignore, folder.path);
    struct entries found = { 0 };
    DIR *dir = opendir(folder.path);
    struct stat info;

    if (!dir)
        return;
    for (const struct dirent *item; (item = readdir(dir));) {
        struct entry entry = { format(&walk->arena, "%s/%s", folder.path, item->d_name),
                               item->d_type == DT_DIR, ignore };

        if (found.len == MOST_READ_IN_A_FOLDER || ++walk->read > MOST_READ) {
            walk->cut = true;
            break;
        }
        if (item->d_type == DT_UNKNOWN)
            entry.is_folder = !lstat(entry.path, &info) && S_ISDIR(info.st_mode);
        if (!same(item->d_name, ".") && !same(item->d_name, "..") && !same(item->d_name, ".git"))
            PUSH(&walk->arena, found, entry);
    }
    closedir(dir);
    if (found.len)
        qsort(found.at, found.len, sizeof(struct entry), by_path);
    EACH(entry, found)
        if (walk->listed.len <= MOST_LISTED &&
            !ignore_matches(ignore, entry->path, entry->is_folder))
            PUSH(&walk->arena, walk->listed, *entry);
}

void file_list_write(struct buf *out, const char *folder)
{
    struct walk walk = { 0 };

    list_folder(&walk, (struct entry){ folder, .ignore = ignore_around(&walk.arena, folder) });
    for (size_t i = 0; i < walk.listed.len && walk.listed.len <= MOST_LISTED; i++) {
        const char *name = strrchr(walk.listed.at[i].path, '/') + 1;

        if (walk.listed.at[i].is_folder && name[0] != '.' &&
            !strings_have(spec_prompt.skipped_folders, str(name)))
            list_folder(&walk, walk.listed.at[i]);
    }
    for (size_t i = 0; i < MIN(walk.listed.len, MOST_LISTED); i++)
        buf_printf(
            out, "%s%s\n",
            utf8_one_line(&walk.arena, str(walk.listed.at[i].path + strlen(folder) + 1), 300),
            walk.listed.at[i].is_folder ? "/" : "");
    if (walk.cut || walk.listed.len > MOST_LISTED)
        buf_puts(out, msg_more_files(out->arena));
    else if (!walk.listed.len)
        buf_puts(out, msg_no_files(out->arena));
    else
        buf_resize(out, out->len - 1);
    arena_release(&walk.arena);
}
