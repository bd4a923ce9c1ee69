/* Judges one path of a call: whether it is listed, and whether changing it would lift a rule. */
#include "base/limits.h"
#include "base/os.h"
#include "base/utf8.h"
#include "generated/messages.h"
#include "workspace/clineignore.h"
#include "workspace/disk.h"

/* The absolute paths that a path may stand for: its spellings, and where their links lead. */
struct readings {
    const char **at;
    size_t len, cap;
};

/* `path` for a message: relative, if it is in the working folder. */
static const char *shown_path(struct arena *arena, const struct workspace *workspace,
                              const char *path)
{
    const char *inside = path_inside(workspace->cwd, path);

    return utf8_one_line(arena, str(inside && *inside ? inside : path), LONGEST_PATH_SHOWN);
}

static void add_reading(struct arena *arena, struct readings *readings, const char *path)
{
    EACH(known, *readings)
        if (path_same(*known, path))
            return;
    PUSH(arena, *readings, path);
}

static struct readings readings_of(struct arena *arena, const struct workspace *workspace,
                                   const char *path)
{
    struct readings readings = { 0 };

    add_reading(arena, &readings, path_resolve(workspace, arena, path));
    add_reading(arena, &readings, path_opened_by(workspace, arena, "write", path));
    add_reading(arena, &readings, path_opened_by(workspace, arena, "read", path));
    for (size_t i = readings.len; i--;)
        add_reading(arena, &readings, path_real(workspace, arena, readings.at[i]));
    return readings;
}

/* Whether a change to one of `readings` is a change to the absolute `file`. */
static bool reaches(struct arena *arena, const struct workspace *workspace,
                    struct readings readings, const char *file)
{
    const char *lower = utf8_lower(arena, str(file)).ptr;
    const char *lower_real = utf8_lower(arena, str(path_real(workspace, arena, file))).ptr;

    EACH(path, readings) {
        const char *changed = utf8_lower(arena, str(*path)).ptr;

        if (path_same(changed, lower) || path_same(changed, lower_real) ||
            (!workspace->no_disk && os_same_file(*path, file)))
            return true;
    }
    return false;
}

/* Making or removing a .git moves the root, and `file`, if above the cwd, might then be outside. */
static bool moves_root(struct arena *arena, const struct workspace *workspace,
                       struct readings readings, const struct clineignore_file *file)
{
    const char *cwd = path_resolve(workspace, arena, ".");

    for (const char *at = cwd; !path_same(at, file->folder); at = path_parent(arena, at))
        EACH(path, readings)
            if (path_inside(path_join(arena, at, ".git"), *path))
                return true;
    return !path_same(cwd, file->folder) &&
           reaches(arena, workspace, readings, path_join(arena, workspace->root, ".git"));
}

static const char *judge(struct arena *arena, const struct workspace *workspace, const char *path,
                         unsigned checks)
{
    struct clineignore list = clineignore_load(arena, workspace);

    if (list.failure || !list.files.len)
        return list.failure;

    struct readings readings = readings_of(arena, workspace, path);
    const char *shown = shown_path(arena, workspace, path);

    EACH(file, list.files) {
        const char *itself = path_join(arena, file->folder, CLINEIGNORE);

        if (checks & CHECK_ITSELF && reaches(arena, workspace, readings, itself))
            return msg_clineignore_itself(arena);
        if (checks & CHECK_ITSELF && moves_root(arena, workspace, readings, file))
            return msg_clineignore_lifted(arena, .path = shown);
    }
    EACH(reading, readings)
        if (checks & CHECK_LISTED &&
            clineignore_hides(&list, *reading, disk_leads_to_folder(workspace, arena, *reading)))
            return msg_clineignored(arena, .path = shown);
    return NULL;
}

const char *clineignore_refusal(struct arena *arena, const struct workspace *workspace,
                                const char *path, unsigned checks)
{
    struct arena scratch = { 0 };
    const char *refusal = judge(&scratch, workspace, path, checks);

    if (refusal)
        refusal = str_dup(arena, str(refusal));
    arena_release(&scratch);
    return refusal;
}

static bool same_rule(const struct ignore_rule *a, const struct ignore_rule *b)
{
    return same(a->pattern, b->pattern) && a->negated == b->negated &&
           a->only_folders == b->only_folders && a->anchored == b->anchored;
}

/* Whether `after` has all the rules of `file` in their order, and no further negation. */
static bool only_adds_rules(struct arena *arena, const struct workspace *workspace,
                            const char *file, const char *after)
{
    struct ignore_rules old_rules = { 0 }, new_rules = { 0 };
    struct str before;
    size_t kept = 0;

    disk_read(workspace, arena, file, &before);
    ignore_rules_add(arena, &old_rules, before);
    ignore_rules_add(arena, &new_rules, str(after));
    EACH(rule, new_rules) {
        if (kept < old_rules.len && same_rule(rule, &old_rules.at[kept]))
            kept++;
        else if (rule->negated)
            return false;
    }
    return kept == old_rules.len;
}

const char *clineignore_include_refusal(struct arena *arena, const struct workspace *workspace,
                                        const char *path, const char *after)
{
    struct arena scratch = { 0 };
    struct clineignore list = clineignore_load(&scratch, workspace);
    struct readings readings = readings_of(&scratch, workspace, path);
    bool lifts = false;

    EACH(file, list.files) {
        EACH(included, file->includes) {
            if (reaches(&scratch, workspace, readings, *included))
                lifts |= !after || !only_adds_rules(&scratch, workspace, *included, after);

            /* Removing a folder, or a link to one, takes the file with it. */
            for (const char *folder = path_parent(&scratch, *included);
                 !after && !path_inside(folder, file->folder) && !path_is_root(folder);
                 folder = path_parent(&scratch, folder))
                lifts |= reaches(&scratch, workspace, readings, folder);
        }
    }
    arena_release(&scratch);
    if (!lifts)
        return NULL;
    return msg_clineignore_lifted(arena, .path = shown_path(arena, workspace, path));
}
