#include "search/prepare.h"

#include "base/posix_regex.h"
#include "base/template.h"
#include "search/regex_forms.h"
#include "shell/quote.h"

#define LARGE_FOLDER 50 /* entries */

/* Limits that keep a command readable. What does not fit is filtered from the output. */
#define MOST_PRUNED 12
#define ROOM_FOR_ENDINGS 12 /* bytes */

struct preparer {
    struct arena *arena;
    const struct search_spec *spec;
    struct prepared_search *prepared;
    const struct workspace *workspace;
    const char *folder; /* absolute; NULL if our disk has none */
};

static void add_fact(const struct preparer *preparer, enum fact fact, const char *item)
{
    if (item)
        PUSH(preparer->arena, preparer->prepared->facts[fact], item);
}

static void add_regex(const struct preparer *preparer, const char *regex)
{
    struct arena *arena = preparer->arena;
    bool any_case;

    add_fact(preparer, FACT_REGEX, regex);
    add_fact(preparer, FACT_CRLF_REGEX, regex_for_crlf(arena, str(regex), "\\r"));
    add_fact(preparer, FACT_POWERSHELL_REGEX, regex_for_powershell(arena, str(regex)));
    add_fact(
        preparer, FACT_POSIX_REGEX,
        regex_to_posix(arena, str(regex_for_crlf(arena, str(regex), "[[:cntrl:]]")), &any_case));
    add_fact(preparer, FACT_POSIX_ANY_CASE, any_case ? "i" : NULL);
}

/*
 * Neither rg's file types nor pi's grep can ignore case, so *.py becomes *.[pP][yY]. A glob with a
 * class or an escape of its own stays as it is.
 */
static const char *in_any_case(struct arena *arena, const char *glob)
{
    struct buf out = buf_new(arena);

    if (strpbrk(glob, "[\\"))
        return glob;
    for (; *glob; glob++) {
        char lower = (char)(*glob | 0x20);

        if (lower >= 'a' && lower <= 'z')
            buf_printf(&out, "[%c%c]", lower, lower & ~0x20);
        else
            buf_putc(&out, *glob);
    }
    return out.ptr;
}

static void add_names(const struct preparer *preparer, struct globs names)
{
    struct buf list = buf_new(preparer->arena);

    EACH(name, names) {
        const char *glob = path_ignores_case() ? in_any_case(preparer->arena, *name) : *name;

        add_fact(preparer, FACT_NAMES, glob);
        buf_add_item(&list, ",", glob);
    }
    if (names.len)
        add_fact(preparer, FACT_NAME_GLOB,
                 names.len > 1 ? format(preparer->arena, "{%s}", list.ptr) : list.ptr);
}

static struct walk walk_below(const struct preparer *preparer, const char *folder, size_t most)
{
    if (!folder)
        return (struct walk){ 0 };
    return walk_folder(preparer->arena, preparer->workspace, folder, most, search_enters);
}

/* Names the large ignored folders for `find` to prune: they cost time and crowd the output. */
static void add_ignored(const struct preparer *preparer, const struct walk *walk)
{
    EACH(entry, walk->ignored) {
        const char *path = path_join(preparer->arena, preparer->prepared->search.root,
                                     path_inside(preparer->folder, entry->path));

        if (!entry->is_folder || !search_enters(entry) || strpbrk(path, "*?[\\") ||
            preparer->prepared->facts[FACT_IGNORED].len == MOST_PRUNED)
            continue;
        if (walk_is_larger(preparer->arena, entry->path, LARGE_FOLDER))
            add_fact(preparer, FACT_IGNORED, path);
    }
}

static void prepare_files(const struct preparer *preparer)
{
    const struct search_spec *spec = preparer->spec;
    const struct search *search = &preparer->prepared->search;
    struct file_globs globs = search_globs(preparer->arena, search, spec);
    struct walk walk = walk_below(preparer, preparer->folder, (size_t)spec_explore.listed_entries);
    const char *regex = cJSON_GetStringValue(search_value(search, spec->pattern));

    if (regex && cJSON_IsTrue(search_value(search, spec->literal)))
        regex = regex_of_text(preparer->arena, str(regex));
    if (regex && cJSON_IsTrue(search_value(search, spec->any_case)))
        regex = format(preparer->arena, "(?i)%s", regex);
    add_regex(preparer, regex);
    if (search->root_is_file)
        return;
    add_names(preparer, file_globs_names(preparer->arena, &globs));
    add_ignored(preparer, &walk);
}

/* Limits the depth of a recursive listing to what it takes to fill the result. */
static void prepare_listing(const struct preparer *preparer)
{
    struct search *search = &preparer->prepared->search;

    if (!cJSON_IsTrue(search_value(search, preparer->spec->recursive)))
        return;

    struct walk walk =
        walk_below(preparer, preparer->folder, (size_t)spec_explore.listed_entries + 1);

    if (!preparer->folder || preparer->workspace->shell_elsewhere)
        search->depth = (size_t)spec_explore.blind_depth;
    else if (walk.cut && walk.kept.len)
        search->depth = LAST(walk.kept).depth;
    add_fact(preparer, FACT_DEPTH,
             search->depth ? format(preparer->arena, "%zu", search->depth) : NULL);
    add_ignored(preparer, &walk);
}

static void prepare_definitions(const struct preparer *preparer)
{
    const struct search *search = &preparer->prepared->search;
    const struct language *only = search->root_is_file ? language_of(search->root) : NULL;
    struct buf list = buf_new(preparer->arena);
    struct walk walk = { 0 };
    bool several = false;

    if (preparer->folder && !preparer->workspace->shell_elsewhere)
        walk =
            walk_folder(preparer->arena, preparer->workspace, preparer->folder, MOST_WALKED, NULL);
    EACH(entry, walk.kept) {
        const struct language *language = entry->is_folder ? NULL : language_of(entry->name);

        if (!language)
            continue;
        several |= only && only != language;
        only = language;
        if (!str_has(buf_str(&list), format(preparer->arena, "*%s,", strrchr(entry->name, '.'))))
            buf_printf(&list, "*%s,", strrchr(entry->name, '.'));
    }
    add_regex(preparer, only && !several ? only->lines : spec_explore.any_lines);
    if (!walk.cut && list.len <= ROOM_FOR_ENDINGS)
        add_names(preparer, file_globs_parse(preparer->arena, buf_str(&list), str("")).wanted);
}

struct prepared_search *search_prepare(struct arena *arena, const struct host *host,
                                       const struct bound_call *bound)
{
    const struct workspace *workspace = &host->workspace;
    const char *path = json_get_string(bound->values, bound->tool->search.path);
    struct preparer preparer = { .arena = arena,
                                 .spec = &bound->tool->search,
                                 .prepared = NEW(arena, struct prepared_search),
                                 .workspace = workspace };
    struct search *search = &preparer.prepared->search;

    path = path ? path : ".";
    *search = (struct search){ bound->name, bound->values,
                               .root = path_for_shell(workspace, arena, path) };
    if (disk_leads_to_folder(workspace, arena, path))
        preparer.folder = path_resolve(workspace, arena, path);
    else
        search->root_is_file = disk_has(workspace, arena, path);
    if (!workspace->shell_elsewhere && disk_has(workspace, arena, CLINEIGNORE))
        add_fact(&preparer, FACT_CLINEIGNORE, CLINEIGNORE);
    if (preparer.spec->kind == SEARCH_LISTING)
        prepare_listing(&preparer);
    else if (preparer.spec->kind == SEARCH_DEFINITIONS)
        prepare_definitions(&preparer);
    else
        prepare_files(&preparer);
    return preparer.prepared;
}

static const struct command_part *part_named(struct str name)
{
    EACH(part, spec_explore.parts)
        if (str_is(name, part->name))
            return part;
    return NULL;
}

void search_add_part(struct buf *out, const struct workspace *workspace,
                     const struct prepared_search *prepared, struct str name, enum shell shell)
{
    static const char *const no_text = "";
    const struct command_part *part = part_named(name);
    struct strings items;

    if (part->of == FACT_GIT_EXCLUDES)
        items = clineignore_git_pathspecs(out->arena, workspace);
    else if (part->of == FACT_WINDOWS)
        items = (struct strings){ &no_text, path_style == PATHS_WINDOWS };
    else
        items = (struct strings){ prepared->facts[part->of].at, prepared->facts[part->of].len };
    EACH(item, items) {
        buf_puts(out, item == items.at ? part->before : part->between);
        if (!shell || part->of == FACT_DEPTH || part->of == FACT_POSIX_ANY_CASE ||
            part->of == FACT_WINDOWS)
            buf_puts(out, *item);
        else
            shell_add_name(out, shell, *item);
    }
    buf_puts(out, items.len ? part->after : part->otherwise);
}

bool search_lacks_regex(const struct prepared_search *prepared, const struct route *route)
{
    struct template_piece piece;

    EACH(arg, route->args) {
        for (struct str rest = str(arg->shell); template_next(&rest, &piece);) {
            const struct command_part *part = piece.placeholder ? part_named(piece.text) : NULL;

            if (part && part->of == FACT_POSIX_REGEX && !prepared->facts[part->of].len)
                return true;
        }
    }
    return false;
}
