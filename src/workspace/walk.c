#include "workspace/walk.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>

#define MOST_READ_IN_A_FOLDER 1000
#define MOST_READ 4000

static int by_path(const void *a, const void *b)
{
    return strcmp(((const struct walk_entry *)a)->path, ((const struct walk_entry *)b)->path);
}

static struct walk_entries read_folder(struct arena *arena, struct walk *walk,
                                       struct walk_entry folder)
{
    struct walk_entries found = { 0 };
    DIR *dir = opendir(folder.path);
    struct stat info;

    if (!dir)
        return found;
    for (const struct dirent *item; (item = readdir(dir));) {
        const char *path = format(arena, "%s/%s", folder.path, item->d_name);
        struct walk_entry entry = { path, strrchr(path, '/') + 1, folder.depth + 1,
                                    item->d_type == DT_DIR };

        if (found.len == MOST_READ_IN_A_FOLDER || ++walk->read > MOST_READ) {
            walk->cut = true;
            break;
        }
        if (item->d_type == DT_UNKNOWN)
            entry.is_folder = !lstat(path, &info) && S_ISDIR(info.st_mode);
        if (!same(entry.name, ".") && !same(entry.name, "..") && !same(entry.name, ".git"))
            PUSH(arena, found, entry);
    }
    closedir(dir);
    if (found.len)
        qsort(found.at, found.len, sizeof(struct walk_entry), by_path);
    return found;
}

static void enter(struct arena *arena, struct walk *walk, struct walk_entry folder, size_t most)
{
    const struct ignore *ignore = ignore_enter(arena, folder.ignore, folder.path);
    struct walk_entries found = read_folder(arena, walk, folder);

    EACH(entry, found) {
        entry->ignore = ignore;
        if (ignore_matches(ignore, entry->path, entry->is_folder))
            PUSH(arena, walk->ignored, *entry);
        else if (walk->kept.len <= most)
            PUSH(arena, walk->kept, *entry);
    }
}

struct walk walk_folder(struct arena *arena, const char *folder, size_t most,
                        bool (*enters)(const struct walk_entry *folder))
{
    struct walk walk = { 0 };

    enter(arena, &walk, (struct walk_entry){ folder, .ignore = ignore_around(arena, folder) },
          most);
    for (size_t i = 0; i < walk.kept.len && walk.kept.len <= most && walk.read <= MOST_READ; i++)
        if (walk.kept.at[i].is_folder && enters(&walk.kept.at[i]))
            enter(arena, &walk, walk.kept.at[i], most);
    walk.cut |= walk.kept.len > most;
    walk.kept.len = MIN(walk.kept.len, most);
    return walk;
}
