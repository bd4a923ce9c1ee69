#include "spec/files.h"

#include "base/os.h"
#include "base/path.h"
#include "base/utf8.h"

bool spec_ignores_file(const char *name)
{
    static const char *const endings[] = { "~", "#", ".md", ".orig", ".rej", ".bak" };

    for (size_t i = 0; i < COUNT(endings); i++)
        if (str_ends(str(name), endings[i]))
            return true;
    return name[0] == '.' && (!str_ends(str(name), ".yaml") || strchr("#_", name[1]));
}

static uint64_t hash_files(struct arena *arena, const char *folder, uint64_t hash)
{
    struct os_listing listing = os_list_folder(arena, folder, SIZE_MAX);

    EACH(entry, listing) {
        struct buf text = buf_new(arena);

        if (spec_ignores_file(entry->name) ||
            os_read_file(path_join(arena, folder, entry->name), MAX_SPEC_FILE_BYTES, &text))
            continue;
        hash = str_hash(str(entry->name), hash);
        hash = str_hash(str_replace(arena, utf8_without_bom(buf_str(&text)), "\r\n", "\n"), hash);
    }
    return hash;
}

uint64_t spec_hash_folder(struct arena *arena, const char *folder)
{
    return hash_files(arena, path_join(arena, folder, "tools"), hash_files(arena, folder, 0));
}
