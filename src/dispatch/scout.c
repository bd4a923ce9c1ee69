#include "dispatch/scout.h"

#include "base/posix_regex.h"
#include "base/template.h"
#include "workspace/walk.h"

#define MOST_SCOUTED 4000

/* A command that a person could read has no room for more. The shaping leaves out the others. */
#define ROOM_FOR_IGNORED 50
#define ROOM_FOR_ENDINGS 12

struct scouting {
    struct arena *arena;
    const struct view_spec *spec;
    struct scout *scout;
    const char *folder; /* absolute; NULL if we cannot see it */
    struct walk walk;
};

static void add_fact(const struct scouting *scouting, enum fact fact, const char *item)
{
    if (item)
        PUSH(scouting->arena, scouting->scout->facts[fact], item);
}

static bool is_not_skipped(const struct walk_entry *folder)
{
    return !strings_have(spec_explore.skipped, str(folder->name));
}

static bool is_never_entered(const struct walk_entry *folder)
{
    (void)folder;
    return false;
}

static void add_regex(const struct scouting *scouting, const char *regex)
{
    bool any_case;

    add_fact(scouting, FACT_REGEX, regex);
    add_fact(scouting, FACT_POSIX_REGEX, regex_to_posix(scouting->arena, str(regex), &any_case));
    add_fact(scouting, FACT_POSIX_ANY_CASE, any_case ? "i" : NULL);
}

static void add_names(const struct scouting *scouting, struct globs names)
{
    struct buf list = buf_new(scouting->arena);

    EACH(name, names) {
        add_fact(scouting, FACT_NAMES, *name);
        buf_separate(&list, ",");
        buf_puts(&list, *name);
    }
    if (names.len)
        add_fact(scouting, FACT_NAME_GLOB,
                 names.len > 1 ? format(scouting->arena, "{%s}", list.ptr) : list.ptr);
}

/* Files come first, since they may be secrets where folders only cost time. */
static void add_ignored(const struct scouting *scouting, const struct file_globs *names,
                        bool files_too)
{
    const char *root = scouting->scout->view.root;
    size_t room = ROOM_FOR_IGNORED;
    bool safe = scouting->folder && !scouting->walk.cut;

    for (int folders = !files_too; folders <= 1; folders++) {
        EACH(entry, scouting->walk.ignored) {
            const char *path =
                format(scouting->arena, "%s%s", root,
                       entry->path + strlen(scouting->folder) + str_ends(str(root), "/"));
            size_t cost = strlen(path) + strlen(" -o -path ''");
            bool fits = file_globs_fit(names, entry->name);

            safe &= !fits;
            if (entry->is_folder == folders && (folders || fits) && is_not_skipped(entry) &&
                cost <= room && !strpbrk(path, "*?[\\")) {
                add_fact(scouting, FACT_IGNORED, path);
                room -= cost;
            }
        }
    }
    if (safe)
        scouting->scout->facts[FACT_SAFE_GLOB] = scouting->scout->facts[FACT_NAME_GLOB];
}

static void scout_files(struct scouting *scouting)
{
    const struct view_spec *spec = scouting->spec;
    const struct view *view = &scouting->scout->view;
    struct file_globs globs = view_globs(scouting->arena, view, spec);
    struct file_globs names = { file_globs_names(scouting->arena, &globs) };
    const char *regex = cJSON_GetStringValue(view_value(view, spec->pattern));

    if (regex && cJSON_IsTrue(view_value(view, spec->literal)))
        regex = regex_of_text(scouting->arena, str(regex));
    if (regex && cJSON_IsTrue(view_value(view, spec->any_case)))
        regex = format(scouting->arena, "(?i)%s", regex);
    add_regex(scouting, regex);
    if (view->root_is_file)
        return;
    if (scouting->folder)
        scouting->walk =
            walk_folder(scouting->arena, scouting->folder, MOST_SCOUTED, is_not_skipped);
    add_names(scouting, names.wanted);
    add_ignored(scouting, &names, spec->kind == VIEW_MATCHES);
}

/* Goes only as deep as it takes to fill the listing. */
static void scout_listing(struct scouting *scouting)
{
    struct view *view = &scouting->scout->view;

    if (!cJSON_IsTrue(view_value(view, scouting->spec->recursive)))
        return;
    view->depth = (size_t)spec_explore.blind_depth;
    if (scouting->folder) {
        scouting->walk = walk_folder(scouting->arena, scouting->folder,
                                     (size_t)spec_explore.listed_entries + 1, is_not_skipped);
        view->depth =
            scouting->walk.cut && scouting->walk.kept.len ? LAST(scouting->walk.kept).depth : 0;
    }
    add_fact(scouting, FACT_DEPTH,
             view->depth ? format(scouting->arena, "%zu", view->depth) : NULL);
    add_ignored(scouting, &(struct file_globs){ 0 }, false);
}

static void scout_definitions(struct scouting *scouting)
{
    const struct view *view = &scouting->scout->view;
    const struct language *only = view->root_is_file ? language_of(view->root) : NULL;
    struct buf list = buf_new(scouting->arena);
    bool several = false;

    if (scouting->folder)
        scouting->walk =
            walk_folder(scouting->arena, scouting->folder, MOST_SCOUTED, is_never_entered);
    EACH(entry, scouting->walk.kept) {
        const struct language *language = entry->is_folder ? NULL : language_of(entry->name);

        if (!language)
            continue;
        several |= only && only != language;
        only = language;
        if (!str_has(buf_str(&list), format(scouting->arena, "*%s,", strrchr(entry->name, '.'))))
            buf_printf(&list, "*%s,", strrchr(entry->name, '.'));
    }
    add_regex(scouting, only && !several ? only->lines : spec_explore.any_lines);
    if (!scouting->walk.cut && list.len <= ROOM_FOR_ENDINGS)
        add_names(scouting, file_globs_parse(scouting->arena, buf_str(&list), str("")).wanted);
}

struct scout *scout_call(struct arena *arena, const struct host *host,
                         const struct bound_call *bound)
{
    const struct workspace *workspace = &host->workspace;
    const char *path = json_get_string(bound->values, bound->tool->view.path);
    struct scouting scouting = { arena, &bound->tool->view, NEW(arena, struct scout) };
    struct view *view = &scouting.scout->view;

    path = path ? path : ".";
    *view =
        (struct view){ bound->name, bound->values, .root = path_for_shell(workspace, arena, path) };
    if (!workspace->shell_elsewhere && disk_leads_to_folder(workspace, arena, path))
        scouting.folder = path_resolve(workspace, arena, path);
    else
        view->root_is_file =
            !disk_leads_to_folder(workspace, arena, path) && disk_has(workspace, arena, path);
    if (!workspace->shell_elsewhere && disk_has(workspace, arena, CLINEIGNORE))
        add_fact(&scouting, FACT_CLINEIGNORE, CLINEIGNORE);
    if (scouting.spec->kind == VIEW_LISTING)
        scout_listing(&scouting);
    else if (scouting.spec->kind == VIEW_DEFINITIONS)
        scout_definitions(&scouting);
    else
        scout_files(&scouting);
    return scouting.scout;
}

static const struct command_part *part_named(struct str name)
{
    EACH(part, spec_explore.parts)
        if (str_is(name, part->name))
            return part;
    return NULL;
}

void scout_add_part(struct buf *out, const struct scout *scout, struct str name, bool quoted)
{
    const struct command_part *part = part_named(name);
    struct globs items = scout->facts[part->of];

    EACH(item, items) {
        buf_puts(out, item == items.at ? part->before : part->between);
        if (quoted && part->of != FACT_DEPTH && part->of != FACT_POSIX_ANY_CASE)
            buf_add_shell_word(out, str(*item));
        else
            buf_puts(out, *item);
    }
    buf_puts(out, items.len ? part->after : part->otherwise);
}

bool scout_lacks_regex(const struct scout *scout, const struct route *route)
{
    struct template_piece piece;

    EACH(arg, route->args) {
        for (struct str rest = str(arg->shell); template_next(&rest, &piece);) {
            const struct command_part *part = piece.placeholder ? part_named(piece.text) : NULL;

            if (part && part->of == FACT_POSIX_REGEX && !scout->facts[part->of].len)
                return true;
        }
    }
    return false;
}
