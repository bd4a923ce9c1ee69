#include "snippets.h"

#include <stdlib.h>

#define DEEPEST_SNIPPET 4

struct expander {
    struct diag *diag;
    const struct spec *spec;
    const struct node *tool; /* NULL for a part of explore.yaml */
    bool own_only;           /* expand only the tool's own snippets */
};

/* A skipped folder goes into globs and commands unquoted. */
static bool is_plain_folder_name(const char *name)
{
    for (const char *c = name; *c; c++)
        if (!is_word(*c) && !strchr(".-+@", *c) && (unsigned char)*c < 0x80)
            return false;
    return true;
}

/* The first `skipped_in_commands` folders of `skipped`, with `between` between them. */
static const char *join_skipped(const struct expander *expander, struct place where,
                                const char *between)
{
    const struct node *explore = expander->spec->parts[PART_EXPLORE];
    const struct node *skipped = node_get(explore, "skipped");
    const char *limit = node_text(explore, "skipped_in_commands");
    size_t count = limit ? MIN(strtoul(limit, NULL, 10), skipped->items.len) : skipped->items.len;
    struct buf list = buf_new(expander->diag->arena);

    if (explore && !skipped->reported && !count)
        diag_error(expander->diag, where,
                   "this needs a folder in `skipped` of explore.yaml; add one, such as .git");
    for (size_t i = 0; i < count; i++) {
        const struct node *folder = &skipped->items.at[i];

        if (folder->kind != NODE_SCALAR)
            continue;
        if (!is_plain_folder_name(folder->text))
            diag_error(expander->diag, folder->place,
                       "`%s` cannot stand in a command unquoted; move it past the first "
                       "`skipped_in_commands` folders",
                       folder->text);
        buf_add_item(&list, between, folder->text);
    }
    return list.ptr;
}

static const struct node *shell_snippets(const struct expander *expander)
{
    return node_get(expander->spec->parts[PART_SHELL], "snippets");
}

/* The unexpanded text of the snippet `name`, or NULL. */
static const char *find_snippet(const struct expander *expander, const char *name,
                                struct place where)
{
    struct arena *arena = expander->diag->arena;
    const char *own = node_text(node_get(expander->tool, "snippets"), name);

    if (own || expander->own_only)
        return own;
    if (node_text(shell_snippets(expander), name))
        return node_text(shell_snippets(expander), name);
    if (same(name, "skipped_names"))
        return format(arena, "-name %s", join_skipped(expander, where, " -o -name "));
    if (same(name, "skipped_list"))
        return format(arena, "'%s'", join_skipped(expander, where, "', '"));
    if (same(name, "skipped_glob")) {
        const char *list = join_skipped(expander, where, ",");

        return strchr(list, ',') ? format(arena, "{%s}", list) : list;
    }
    return NULL;
}

static void report_unknown(const struct expander *expander, const char *name, struct place where)
{
    struct buf known = buf_new(expander->diag->arena);

    EACH_NODE(snippet, expander->tool, "snippets")
        buf_printf(&known, "%s ", snippet->key);
    EACH(snippet, shell_snippets(expander)->items)
        buf_printf(&known, "%s ", snippet->key);
    buf_puts(&known, "skipped_glob skipped_list skipped_names");
    diag_error(expander->diag, where, "unknown snippet `%s`; %s", name,
               diag_suggest(expander->diag, name, known.ptr));
}

static const char *expand(const struct expander *expander, const char *text, struct place where,
                          size_t depth)
{
    struct buf out = buf_new(expander->diag->arena);
    struct str rest = str(text);

    for (size_t at; (at = str_find(rest, str("{@"))) != NOT_FOUND;) {
        bool is_shell_variable = at && rest.ptr[at - 1] == '$'; /* ${@} */
        struct str after = str_from(rest, at + 2), name = str("");

        str_split(&after, '}', &name);

        const char *wanted = str_dup(out.arena, name);
        const char *snippet = is_shell_variable ? NULL : find_snippet(expander, wanted, where);

        if (!snippet && (is_shell_variable || expander->own_only)) {
            buf_add(&out, str_slice(rest, 0, at + 2));
            rest = str_from(rest, at + 2);
            continue;
        }
        buf_add(&out, str_slice(rest, 0, at));
        rest = after;
        if (!snippet)
            report_unknown(expander, wanted, where);
        else if (depth == DEEPEST_SNIPPET)
            diag_error(expander->diag, where, "snippets nest deeper than %d; does `%s` use itself?",
                       DEEPEST_SNIPPET, wanted);
        else
            buf_puts(&out, expand(expander, snippet, where, depth + 1));
    }
    buf_add(&out, rest);
    return out.ptr;
}

static void expand_node(const struct expander *expander, struct node *node)
{
    if (node->kind == NODE_SCALAR)
        node->text = expand(expander, node->text, node->place, 0);
}

void snippets_expand(struct diag *diag, const struct spec *spec)
{
    struct expander expander = { .diag = diag, .spec = spec };

    EACH_NODE(part, spec->parts[PART_EXPLORE], "parts")
        EACH(text, part->items)
            expand_node(&expander, text);
    EACH(tool, spec->tools) {
        expander.tool = *tool;
        EACH_NODE(route, *tool, "pi") {
            EACH_NODE(arg, route, "args") {
                EACH(source, arg->items) {
                    expander.own_only = !same(source->key, "shell");
                    expand_node(&expander, source);
                }
            }
        }
    }
}
