#include "workspace/ignore.h"

#include <fnmatch.h>
#include <unistd.h>

#include "base/file.h"
#include "base/utf8.h"

#define MAX_IGNORE_FILE_BYTES ((size_t)256 * 1024)
#define MAX_DOUBLE_STARS 4

struct rule {
    const char *pattern;
    bool negated, only_folders, anchored;
};

struct ignore {
    const struct ignore *outer;
    size_t folder_len;
    VEC(struct rule) rules;
};

static void add_rule(struct arena *arena, struct ignore *ignore, struct str line)
{
    struct rule rule = { .negated = str_starts(line, "!") };
    struct str pattern = str_trim_end(line);

    if (!pattern.len || str_starts(line, "#"))
        return;
    pattern.len += str_ends(pattern, "\\") && pattern.len < line.len; /* an escaped space */
    pattern = str_from(pattern, rule.negated);
    rule.only_folders = str_ends(pattern, "/");
    pattern.len -= rule.only_folders;
    rule.anchored = str_has(pattern, "/");
    rule.pattern = str_dup(arena, str_from(pattern, str_starts(pattern, "/")));
    PUSH(arena, ignore->rules, rule);
}

const struct ignore *ignore_enter(struct arena *arena, const struct ignore *outer,
                                  const char *folder)
{
    static const char *const files[] = { ".git/info/exclude", ".gitignore", ".ignore",
                                         ".clineignore" };
    struct ignore *ignore = NEW(arena, struct ignore);

    *ignore = (struct ignore){ outer, strlen(folder) };
    for (size_t i = 0; i < COUNT(files); i++) {
        struct buf text = buf_new(arena);
        struct str rest, line;

        if (file_read(format(arena, "%s/%s", folder, files[i]), MAX_IGNORE_FILE_BYTES, &text))
            continue;
        rest = utf8_without_bom(buf_str(&text));
        while (str_split(&rest, '\n', &line))
            add_rule(arena, ignore, line);
    }
    return ignore->rules.len ? ignore : outer;
}

const struct ignore *ignore_around(struct arena *arena, const char *folder)
{
    VEC(const char *) parents = { 0 };
    const struct ignore *ignore = NULL;

    while (access(format(arena, "%s/.git", folder), F_OK)) {
        const char *slash = strrchr(folder, '/');

        if (!slash)
            return NULL;
        folder = str_dup(arena, (struct str){ folder, slash - folder });
        PUSH(arena, parents, folder);
    }
    while (parents.len)
        ignore = ignore_enter(arena, ignore, parents.at[--parents.len]);
    return ignore;
}

/* fnmatch() with git's "**", which stands for any number of folders. */
static bool matches_path(const char *pattern, const char *path, size_t stars)
{
    char head[256];

    if (!strstr(pattern, "**") || stars > MAX_DOUBLE_STARS)
        return !fnmatch(pattern, path, FNM_PATHNAME);
    if (same(pattern, "**"))
        return true;

    size_t pattern_len = strcspn(pattern, "/"), path_len = strcspn(path, "/");
    const char *pattern_rest = pattern + pattern_len + 1, *path_rest = path + path_len + 1;

    if (str_starts(str(pattern), "**/"))
        return matches_path(pattern_rest, path, stars + 1) ||
               (path[path_len] && matches_path(pattern, path_rest, stars));
    if (!pattern[pattern_len] || !path[path_len] || pattern_len + 3 > sizeof(head))
        return !fnmatch(pattern, path, FNM_PATHNAME);

    /* The first folders must agree; the star after them takes the rest of the path. */
    memcpy(head, pattern, pattern_len);
    memcpy(head + pattern_len, "/*", sizeof("/*"));
    return !fnmatch(head, path, FNM_PATHNAME | FNM_LEADING_DIR) &&
           matches_path(pattern_rest, path_rest, stars);
}

bool ignore_matches(const struct ignore *ignore, const char *path, bool is_folder)
{
    const char *name = strrchr(path, '/') + 1;

    for (; ignore; ignore = ignore->outer) {
        for (size_t i = ignore->rules.len; i--;) {
            const struct rule *rule = &ignore->rules.at[i];

            if ((is_folder || !rule->only_folders) &&
                matches_path(rule->pattern, rule->anchored ? path + ignore->folder_len + 1 : name,
                             0))
                return !rule->negated;
        }
    }
    return false;
}
