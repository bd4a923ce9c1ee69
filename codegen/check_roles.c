/*
 * Checks of the parameters that a `handler`, a `view` or `for_folder` gives a role to. The runtime
 * takes for granted that each is there and has a fitting type. A handler, for one, reads a missing
 * string as "", and would write an empty file.
 */
#include "base/template.h"
#include "check.h"

#define STRING_TYPES "string path enum checklist text diff snippet command prose"

/* `param` may be NULL and its type unknown, since both are reported elsewhere. */
static void require_type(struct diag *diag, const struct node *param, const char *types,
                         const char *role, struct place where)
{
    const char *type = node_text(param, "type");

    if (type && !has_word(types, str(type)))
        diag_error(diag, where, "`%s` cannot take `%s`, which is of type `%s`; it takes %s", role,
                   str(node_text(param, "name")).ptr, type, diag_list(diag, types));
}

/* The parameter whose value is the whole of `arg`, and so keeps its type; or NULL. */
static const struct node *sole_param(struct diag *diag, const struct spec *spec,
                                     const struct node *tool, const struct node *arg)
{
    struct str rest = str(node_text(arg, "text"));
    struct template_piece piece;

    if (template_next(&rest, &piece) && piece.placeholder && !rest.len)
        return spec_param(spec, tool, str_dup(diag->arena, piece.text));
    return spec_param(spec, tool, node_text(arg, "param"));
}

void check_handler(struct diag *diag, const struct spec *spec, const struct node *tool,
                   const struct node *route)
{
    const struct handler_info *handler = handler_named(node_text(route, "handler"));
    const char *pi_tool = node_text(route, "tool");

    if (!handler || route->reported)
        return;
    if (pi_tool && *handler->pi_tools && !has_word(handler->pi_tools, str(pi_tool)))
        diag_error(diag, node_get(route, "tool")->place,
                   "handler `%s` never calls `%s`; it calls %s", handler->name, pi_tool,
                   diag_list(diag, handler->pi_tools));
    for (struct str rest = str(handler->required_args), word; str_split(&rest, ' ', &word);) {
        const char *name = str_dup(diag->arena, word);
        const struct node *arg = node_get(node_get(route, "args"), name);
        const struct node *param = sole_param(diag, spec, tool, arg);

        if (!arg->key)
            diag_error(diag, route->place, "handler `%s` needs the argument `%s`; add it to `args`",
                       handler->name, name);
        else if (param && node_has(arg, "param") && !node_flag(param, "required") &&
                 !same(node_text(route, "when"), node_text(param, "name")))
            diag_error(diag, arg->place,
                       "handler `%s` always needs `%s`, but `%s` is optional; make it required",
                       handler->name, name, node_text(arg, "param"));
        require_type(diag, param, STRING_TYPES, name, arg->place);
    }
}

void check_view(struct diag *diag, const struct spec *spec, const struct node *tool)
{
    const struct node *view = node_get(tool, "view");

    EACH(role, view->items) {
        const char *types = STRING_TYPES;

        if (has_word("any_case literal recursive", str(role->key)))
            types = "bool";
        if (same(role->key, "context"))
            types = "int";
        if (same(role->key, "kind") || role->kind != NODE_SCALAR)
            continue;
        require_type(diag, check_reference(diag, spec, tool, role->text, role->place), types,
                     role->key, role->place);
    }
    if (!same(node_text(view, "kind"), "matches") || view->reported)
        return;

    const struct node *pattern = spec_param(spec, tool, node_text(view, "pattern"));

    if (!node_has(view, "pattern") || (pattern && !node_flag(pattern, "required")))
        diag_error(diag, view->place,
                   "`kind: matches` needs an expression; name a required parameter as `pattern`");
}

/* As tool_main_param() in the runtime: the first required parameter, or else the first. */
static const struct node *main_param(const struct node *tool)
{
    const struct node *params = node_get(tool, "params");

    EACH(param, params->items)
        if (node_flag(param, "required"))
            return param;
    return params->items.len ? params->items.at : NULL;
}

void check_for_folder(struct diag *diag, const struct spec *spec, const struct node *tool)
{
    const char *name = node_text(tool, "for_folder");
    const struct node *other = spec_tool(spec, name), *main = main_param(tool);
    struct place place = node_get(tool, "for_folder")->place;

    if (!other)
        return;
    if (!main)
        diag_error(diag, place, "`for_folder` needs a path to look at; add a parameter for it");
    require_type(diag, main, STRING_TYPES, "for_folder", place);
    if (!node_has(other, "view") || node_has(other, "show")) {
        diag_error(diag, place,
                   "`%s` cannot explore a folder; name a tool with a `view` and routes", name);
        return;
    }
    EACH_NODE(param, other, "params")
        if (node_flag(param, "required") &&
            !same(node_text(param, "name"), node_text(node_get(other, "view"), "path")))
            diag_error(diag, place,
                       "`%s` would get only the path, but requires `%s`; name another tool", name,
                       str(node_text(param, "name")).ptr);
}
