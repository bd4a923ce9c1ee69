#include "commands/stale_spec.h"

#include "base/os.h"
#include "base/path.h"
#include "spec/files.h"

static const char *spec_folder;

void stale_spec_init(struct arena *arena, const char *program)
{
    /* From build/pi-cline, and from prebuilt/<platform>/pi-cline. */
    static const char *const places[] = { "../spec", "../../spec" };

    if (same(program, path_name(program)))
        program = os_find_program(arena, str(os_variable("PATH")).ptr, program);

    const char *binary = program ? os_real_path(arena, program) : NULL;

    for (size_t i = 0; binary && !spec_folder && i < COUNT(places); i++) {
        const char *folder = path_join(arena, path_parent(arena, binary), places[i]);

        /* Other projects have a spec/ too, so ours is recognised by one of its files. */
        if (os_stat(path_join(arena, folder, "syntaxes.yaml")).is_file)
            spec_folder = folder;
    }
}

bool spec_is_stale(struct arena *arena)
{
    return spec_folder && spec_hash_folder(arena, spec_folder) != spec_generated_hash;
}
