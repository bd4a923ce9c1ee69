#include "base/template.h"
#include "check.h"

struct checker {
    struct diag *diag;
    const struct spec *spec;
    const struct node *tool;
};

/*
 * The quoting state while scanning a command. `inside` is the character that opened the quoting, or
 * 0.
 */
struct quoting {
    char inside;
    bool escaped;
    bool is_powershell;
};

static void follow_shell(struct quoting *shell, struct str text)
{
    for (size_t i = 0; i < text.len; i++) {
        char c = text.ptr[i];
        struct str rest = str_from(text, i);

        if (shell->escaped)
            shell->escaped = false;
        else if (c == (shell->is_powershell ? '`' : '\\') && shell->inside != '\'' &&
                 shell->inside != '#')
            shell->escaped = true;
        else if (shell->inside == '<') /* a here-document is not followed to its end */
            return;
        else if (shell->inside)
            shell->inside =
                (char)(c == (shell->inside == '#' ? '\n' : shell->inside) ? 0 : shell->inside);
        else if (shell->is_powershell && (str_starts(rest, "@'") || str_starts(rest, "@\"") ||
                                          str_starts(rest, "<#") || str_starts(rest, "--%")))
            shell->inside = '<';
        else if (str_starts(rest, "<<<"))
            i += 2;
        else if (strchr("'\"`", c) || str_starts(rest, "<<") ||
                 (c == '#' && i && is_space(text.ptr[i - 1])))
            shell->inside = c;
    }
}

static const struct node *find_param(struct checker *checker, const char *name, struct place where)
{
    return check_reference(checker->diag, checker->spec, checker->tool, name, where);
}

static void check_template(struct checker *checker, const struct node *route,
                           const struct node *template)
{
    struct diag *diag = checker->diag;
    struct template_piece piece;
    struct quoting shell = { .is_powershell = spec_route_is_powershell(checker->spec, route) };

    for (struct str rest = str(template->text); template_next(&rest, &piece);) {
        if (!piece.placeholder) {
            if (same(template->key, "shell"))
                follow_shell(&shell, piece.text);
            continue;
        }

        const char *name = str_dup(diag->arena, piece.text);
        const struct node *part =
            node_get(node_get(checker->spec->parts[PART_EXPLORE], "parts"), name);
        bool is_part = part && !spec_param(checker->spec, checker->tool, name) &&
                       (node_has(checker->tool, "view") ||
                        has_word("git_excludes windows", str(node_text(part, "of"))));
        const struct node *param = is_part ? NULL : find_param(checker, name, template->place);

        if (shell.inside || shell.escaped)
            diag_error(diag, template->place,
                       "placeholder `%s` stands inside shell quotes, a comment or a here-document; "
                       "it is quoted for you, so move it outside",
                       name);
        if (param && !node_flag(param, "required") && !node_get(param, "required")->reported &&
            !node_has(param, "default"))
            diag_error(diag, template->place,
                       "optional parameter `%s` is used with no default; give it one, or pass it "
                       "as {param: %s}",
                       name, name);
    }
}

static void check_arg(struct checker *checker, const struct node *route, const struct node *arg)
{
    if (arg->kind == NODE_MAP && !arg->reported && arg->items.len != 1)
        diag_error(checker->diag, arg->place,
                   "an argument needs exactly one of `text`, `shell`, `script` and `param`");
    EACH(source, arg->items) {
        if (source->kind != NODE_SCALAR)
            continue;
        if (same(source->key, "param"))
            find_param(checker, source->text, source->place);
        else
            check_template(checker, route, source);
    }

    /* Only a value that is itself a command may reach a shell unquoted. */
    const struct node *builtin =
        node_named(node_get(checker->spec->parts[PART_PI], "tools"), node_text(route, "tool"));
    struct template_piece piece;

    if (node_has(route, "handler") ||
        !same(node_text(node_get(node_get(builtin, "args"), arg->key), "type"), "command"))
        return;
    for (struct str rest = str(node_text(arg, "text")); template_next(&rest, &piece);) {
        const char *name = str_dup(checker->diag->arena, piece.text);
        const char *type = node_text(spec_param(checker->spec, checker->tool, name), "type");

        if (piece.placeholder && type && !has_word("command words int bool enum", str(type)))
            diag_error(checker->diag, arg->place,
                       "`%s` would reach the shell unquoted; write {shell: \"...\"}", name);
    }
}

static void check_arg_names(struct checker *checker, const struct node *route)
{
    struct diag *diag = checker->diag;
    const char *pi_tool = node_text(route, "tool");
    const struct handler_info *handler = handler_named(node_text(route, "handler"));
    const struct node *builtin =
        node_named(node_get(checker->spec->parts[PART_PI], "tools"), pi_tool);
    struct buf known = buf_new(diag->arena);
    size_t errors = diag->errors.len;

    if (!handler && (!builtin || node_has(route, "handler")))
        return;
    if (handler)
        buf_printf(&known, "%s %s", handler->required_args, handler->optional_args);
    else
        EACH_NODE(arg, builtin, "args")
            buf_printf(&known, "%s ", arg->key);

    EACH_NODE(arg, route, "args")
        if (!has_word(known.ptr, str(arg->key)))
            diag_error(diag, arg->key_place, "%s `%s` has no argument `%s`; %s",
                       handler ? "handler" : "pi's", handler ? handler->name : pi_tool, arg->key,
                       diag_suggest(diag, arg->key, known.ptr));
    if (handler || errors != diag->errors.len || route->reported)
        return;
    EACH_NODE(arg, builtin, "args")
        if (node_flag(arg, "required") && !node_has(node_get(route, "args"), arg->key))
            diag_error(diag, route->place, "pi's `%s` needs the argument `%s`; add it to `args`",
                       pi_tool, arg->key);
}

/* True if `earlier` is taken whenever `later` could be. */
static bool shadows(const struct node *earlier, const struct node *later)
{
    static const char *const conditions[] = { "when", "program", "reaches" };

    for (size_t i = 0; i < COUNT(conditions); i++)
        if (node_has(earlier, conditions[i]) &&
            !same(node_text(earlier, conditions[i]), node_text(later, conditions[i])))
            return false;

    /* A handler passes on the calls for which it finds no tool of that pattern. */
    if (str_ends(str(node_text(earlier, "tool")), "*"))
        return false;
    return same(node_text(earlier, "tool"), node_text(later, "tool")) &&
           !node_has(later, "prefer_if") &&
           !same(node_text(earlier, "handler"), "patch_command"); /* it passes on other commands */
}

static void check_route(struct checker *checker, const struct node *route)
{
    struct diag *diag = checker->diag;
    const char *pi_tool = node_text(route, "tool"), *name = node_text(checker->tool, "name");

    EACH_NODE(earlier, checker->tool, "pi") {
        if (earlier < route && shadows(earlier, route)) {
            diag_error(diag, route->place,
                       "unreachable route: the one on line %zu always takes `%s` first; give that "
                       "one a `when`, or remove this one",
                       earlier->place.line, pi_tool);
            break;
        }
    }
    struct template_piece piece;

    find_param(checker, node_text(route, "when"), node_get(route, "when")->place);
    if (node_text(route, "prefer_if") && !str_has(str(node_text(route, "prefer_if")), "="))
        diag_error(diag, node_get(route, "prefer_if")->place,
                   "`prefer_if` names no value; write NAME=value");
    for (struct str rest = str(node_text(route, "reaches")); template_next(&rest, &piece);)
        if (piece.placeholder)
            find_param(checker, str_dup(diag->arena, piece.text),
                       node_get(route, "reaches")->place);
    if (node_has(route, "output") && !node_has(checker->tool, "view"))
        diag_error(diag, node_get(route, "output")->key_place,
                   "`output` needs a `view` on the tool; add it");
    if (str_ends(str(pi_tool), "*") && !node_has(route, "handler"))
        diag_error(diag, route->place, "`%s` names no single tool; add a `handler`", pi_tool);
    if (node_flag(route, "forward")) {
        if (pi_tool && name && (!same(pi_tool, name) || node_has(route, "args")))
            diag_error(diag, route->place,
                       "`forward` goes to pi's `%s` as it is; for anything else write `args`",
                       name);
    }
    EACH_NODE(arg, route, "args")
        check_arg(checker, route, arg);
    check_arg_names(checker, route);
}

/*
 * Reports a pi tool's name that looks like a typo of a built-in one. Other names pass, since
 * extensions add tools.
 */
static void check_pi_tool(struct checker *checker, const struct node *route)
{
    const struct node *pi = checker->spec->parts[PART_PI];
    const char *name = node_text(route, "tool"), *meant;
    struct buf known = buf_new(checker->diag->arena);

    EACH_NODE(builtin, pi, "tools")
        buf_printf(&known, "%s ", str(node_text(builtin, "name")).ptr);
    EACH_NODE(other, pi, "other_tools")
        buf_printf(&known, "%s ", str(other->text).ptr);
    if (name && !node_flag(route, "forward") && !has_word(known.ptr, str(name)) &&
        (meant = diag_misspelt(checker->diag, name, known.ptr)))
        diag_error(
            checker->diag, node_get(route, "tool")->place,
            "unknown pi tool `%s`; did you mean `%s`? If not, add it to `other_tools` in pi.yaml",
            name, meant);
}

/* Whether `route` can change files. A shell command counts only if the model writes it. */
static bool route_changes(const struct checker *checker, const struct node *route)
{
    const struct node *builtins = node_get(checker->spec->parts[PART_PI], "tools");
    const struct handler_info *handler = handler_named(node_text(route, "handler"));

    EACH(builtin, builtins->items) {
        const char *name = node_text(builtin, "name");

        if (node_flag(builtin, "changes") && (same(name, node_text(route, "tool")) ||
                                              (handler && has_word(handler->pi_tools, str(name)))))
            return true;
    }
    EACH_NODE(param, checker->tool, "params")
        if (same(node_text(param, "type"), "command") &&
            route_use_of(route, node_text(param, "name")))
            return true;
    return false;
}

void check_routes(struct diag *diag, const struct spec *spec, const struct node *tool)
{
    struct checker checker = { .diag = diag, .spec = spec, .tool = tool };

    EACH_NODE(route, tool, "pi") {
        check_route(&checker, route);
        check_pi_tool(&checker, route);
        check_handler(diag, spec, tool, route);
        if (node_flag(tool, "read_only") && route_changes(&checker, route))
            diag_error(diag, node_get(tool, "read_only")->key_place,
                       "`read_only` lets a call run when in doubt, but the route on line %zu can "
                       "change files; remove it",
                       route->place.line);
    }
}
