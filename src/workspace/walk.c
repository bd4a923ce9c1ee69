#include "workspace/walk.h"

#include "base/os.h"
#include "base/path.h"

#define MOST_READ_IN_A_FOLDER 1000
#define MOST_READ 4000

static void enter(struct arena *arena, struct walk *walk, struct walk_entry folder, size_t most)
{
    const struct ignore *ignore = ignore_enter(arena, folder.ignore, folder.path);
    struct os_listing listing =
        os_list_folder(arena, folder.path, MIN(MOST_READ_IN_A_FOLDER, MOST_READ - walk->read));

    walk->read += listing.len + 2; /* "." and ".." count, so that empty folders are not free */
    walk->cut |= listing.cut || walk->read > MOST_READ;
    EACH(item, listing) {
        struct walk_entry entry = {
            .path = path_join(arena, folder.path, item->name),
            .name = item->name,
            .depth = folder.depth + 1,
            .is_folder = item->is_folder,
            .ignore = ignore,
        };

        if (same(entry.name, ".git"))
            continue;
        if (ignore_matches(ignore, entry.path, entry.is_folder) ||
            clineignore_hides(&walk->clineignore, entry.path, entry.is_folder))
            PUSH(arena, walk->ignored, entry);
        else if (walk->kept.len <= most)
            PUSH(arena, walk->kept, entry);
    }
}

struct walk walk_folder(struct arena *arena, const struct workspace *workspace, const char *folder,
                        size_t most, bool (*enters)(const struct walk_entry *folder))
{
    struct walk walk = { .clineignore = clineignore_load(arena, workspace) };

    enter(arena, &walk,
          (struct walk_entry){ .path = folder, .ignore = ignore_around(arena, folder) }, most);
    for (size_t i = 0; i < walk.kept.len && walk.kept.len <= most && walk.read <= MOST_READ; i++)
        if (walk.kept.at[i].is_folder && enters && enters(&walk.kept.at[i]))
            enter(arena, &walk, walk.kept.at[i], most);
    walk.cut |= walk.kept.len > most;
    walk.kept.len = MIN(walk.kept.len, most);
    return walk;
}

bool walk_is_larger(struct arena *arena, const char *folder, size_t count)
{
    VEC(const char *) folders = { 0 };
    size_t seen = 0;

    PUSH(arena, folders, folder);
    for (size_t i = 0; i < folders.len && seen <= count; i++) {
        struct os_listing listing = os_list_folder(arena, folders.at[i], count + 1);

        seen += listing.cut ? count + 1 : listing.len;
        EACH(item, listing)
            if (item->is_folder)
                PUSH(arena, folders, path_join(arena, folders.at[i], item->name));
    }
    return seen > count;
}
