#include "shell/word_paths.h"

#include "base/os.h"
#include "workspace/glob.h"

#define MAX_GLOB_ENTRIES 20000
#define MAX_PATH_BYTES 1024

const char *shell_path(struct arena *arena, const struct workspace *workspace, const char *cwd,
                       struct shell_word word)
{
    const char *path = word.text;

    if (word.backslashes)
        path = str_replace(arena, str(path), "\\", "/").ptr;
    if (word.pattern && word.pattern[0] == '~')
        path = path_inside("~", path) ? path_expand_home(arena, workspace->home, path) : NULL;
    if (path && !path_is_absolute(path))
        path = cwd ? path_join(arena, cwd, path) : NULL;
    if (word.expands || !path || strlen(path) > MAX_PATH_BYTES)
        return NULL;
    return path_resolve(workspace, arena, path);
}

/* The search for the matches of one glob. */
struct expansion {
    struct glob_expander *expander;
    const char *cwd;
    bool takes_dot_files; /* as PowerShell and cmd do, where a dot hides nothing */
    struct shell_words *out;
};

/* Adds the paths below `found` that fit `pattern`. False if they cannot all be known. */
static bool add_matches(const struct expansion *expansion, const char *found, struct str pattern)
{
    struct glob_expander *expander = expansion->expander;
    struct arena *arena = expander->arena;
    struct shell_word word = { .text = found };
    const char *path = shell_path(arena, expander->workspace, expansion->cwd, word);
    struct str part;

    if (!path || ++expander->entries_read > MAX_GLOB_ENTRIES)
        return false;
    if (!str_split(&pattern, '/', &part)) {
        if (!os_lstat(path).error)
            PUSH(arena, *expansion->out, word);
        return true;
    }

    const char *glob = str_dup(arena, part), *slash = pattern.len ? "/" : "";

    if (!strpbrk(glob, "*?[\\"))
        return add_matches(expansion, format(arena, "%s%s%s", found, glob, slash), pattern);

    struct os_listing listing =
        os_list_folder(arena, path, MAX_GLOB_ENTRIES - expander->entries_read);

    expander->entries_read += listing.len;
    EACH(entry, listing) {
        bool is_hidden = entry->name[0] == '.' && glob[0] != '.' && !expansion->takes_dot_files;

        if (!is_hidden && glob_matches(glob, entry->name) &&
            !add_matches(expansion, format(arena, "%s%s%s", found, entry->name, slash), pattern))
            return false;
    }
    return !listing.cut;
}

struct shell_words shell_expand_globs(struct glob_expander *expander, struct shell_words words,
                                      const char *cwd)
{
    const struct workspace *workspace = expander->workspace;
    struct arena *arena = expander->arena;
    struct shell_words out = { 0 };

    EACH(given, words) {
        struct shell_word word = *given;
        struct expansion expansion = {
            .expander = expander, .cwd = cwd, .takes_dot_files = word.backslashes, .out = &out
        };
        size_t before = out.len;

        if (word.pattern && strpbrk(word.pattern, "*?[") &&
            (word.expands || workspace->no_disk || workspace->shell_elsewhere ||
             !add_matches(&expansion, "",
                          str(path_expand_home(arena, workspace->home, word.pattern)))))
            word.expands = true;
        if (word.expands || out.len == before)
            PUSH(arena, out, word);
    }
    return out;
}
