#include "workspace/ignore.h"

#include "base/os.h"
#include "base/utf8.h"
#include "workspace/glob.h"
#include "workspace/paths.h"

#define MAX_IGNORE_FILE_BYTES ((size_t)256 * 1024)

struct ignore {
    const struct ignore *outer;
    const char *folder;
    struct ignore_rules rules;
};

static void add_rule(struct arena *arena, struct ignore_rules *rules, struct str line)
{
    struct ignore_rule rule = { .negated = str_starts(line, "!") };
    struct str pattern = str_trim_end(line);

    if (!pattern.len || str_starts(line, "#"))
        return;
    if (str_ends(pattern, "\\") && pattern.len < line.len)
        pattern.len++; /* keep an escaped space */
    pattern = str_without_prefix(pattern, "!");
    rule.only_folders = str_ends(pattern, "/");
    pattern = str_without_suffix(pattern, "/");
    rule.anchored = str_has(pattern, "/");
    rule.pattern = str_dup(arena, str_without_prefix(pattern, "/"));
    PUSH(arena, *rules, rule);
}

void ignore_rules_add(struct arena *arena, struct ignore_rules *rules, struct str text)
{
    for (struct str rest = utf8_without_bom(text), line; str_split(&rest, '\n', &line);)
        add_rule(arena, rules, line);
}

bool ignore_rules_hide(struct ignore_rules rules, const char *inside, bool is_folder)
{
    struct arena scratch = { 0 };
    size_t len = strlen(inside);
    bool *hidden_up_to = NEW_ARRAY(&scratch, bool, len + 1);

    EACH(rule, rules) {
        struct glob_scan scan = glob_scan_start(rule->pattern, inside, !rule->anchored);

        for (const char *end; (end = glob_scan_next(&scan));)
            if (*end || is_folder || !rule->only_folders)
                hidden_up_to[end - inside] = !rule->negated;
    }

    bool hidden = memchr(hidden_up_to, true, len + 1);

    arena_release(&scratch);
    return hidden;
}

const struct ignore *ignore_enter(struct arena *arena, const struct ignore *outer,
                                  const char *folder)
{
    static const char *const files[] = { ".git/info/exclude", ".gitignore", ".ignore",
                                         CLINEIGNORE };
    struct ignore *ignore = NEW(arena, struct ignore);

    *ignore = (struct ignore){ .outer = outer, .folder = folder };
    for (size_t i = 0; i < COUNT(files); i++) {
        struct buf text = buf_new(arena);

        if (!os_read_file(path_join(arena, folder, files[i]), MAX_IGNORE_FILE_BYTES, &text))
            ignore_rules_add(arena, &ignore->rules, buf_str(&text));
    }
    return ignore->rules.len ? ignore : outer;
}

const struct ignore *ignore_around(struct arena *arena, const char *folder)
{
    const char *root = path_repository_root(arena, folder);
    VEC(const char *) parents = { 0 };
    const struct ignore *ignore = NULL;

    while (!path_same(folder, root) && !path_is_root(folder)) {
        folder = path_parent(arena, folder);
        PUSH(arena, parents, folder);
    }
    while (parents.len)
        ignore = ignore_enter(arena, ignore, parents.at[--parents.len]);
    return ignore;
}

bool ignore_matches(const struct ignore *ignore, const char *path, bool is_folder)
{
    const char *name = path_name(path);

    for (; ignore; ignore = ignore->outer) {
        const char *inside = str(path_inside(ignore->folder, path)).ptr;

        for (size_t i = ignore->rules.len; i--;) {
            const struct ignore_rule *rule = &ignore->rules.at[i];

            if ((is_folder || !rule->only_folders) &&
                glob_matches(rule->pattern, rule->anchored ? inside : name))
                return !rule->negated;
        }
    }
    return false;
}

struct ignore_trail ignore_trail_start(struct arena *arena, const char *folder)
{
    struct ignore_trail trail = { .arena = arena };

    PUSH(arena, trail.levels,
         (struct ignore_level){ .folder = folder,
                                .rules =
                                    ignore_enter(arena, ignore_around(arena, folder), folder) });
    return trail;
}

bool ignore_trail_hides(struct ignore_trail *trail, struct str inside, bool is_folder)
{
    struct str name;

    for (size_t depth = 1; str_split(&inside, '/', &name); depth++) {
        struct ignore_level outer = trail->levels.at[depth - 1];
        const char *path = path_join(trail->arena, outer.folder, str_dup(trail->arena, name));

        if (depth < trail->levels.len && path_same(trail->levels.at[depth].folder, path))
            continue;
        if (ignore_matches(outer.rules, path, inside.len || is_folder))
            return true;
        if (inside.len) {
            trail->levels.len = depth;
            PUSH(trail->arena, trail->levels,
                 (struct ignore_level){ .folder = path,
                                        .rules = ignore_enter(trail->arena, outer.rules, path) });
        }
    }
    return false;
}
