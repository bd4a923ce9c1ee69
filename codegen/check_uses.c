/* Checks that every parameter is used, since the model expects each to have an effect. */
#include "base/template.h"
#include "check.h"

enum use route_use_of(const struct node *route, const char *name)
{
    enum use use = node_flag(route, "forward") || same(node_text(route, "when"), name)
                       ? USE_IF_GIVEN
                       : USE_NONE;
    struct template_piece piece;

    EACH_NODE(arg, route, "args") {
        EACH(source, arg->items) {
            if (same(source->key, "param"))
                use = same(source->text, name) ? USE_IF_GIVEN : use;
            else
                for (struct str rest = str(source->text); template_next(&rest, &piece);)
                    if (piece.placeholder && str_is(piece.text, name))
                        return USE_PLACEHOLDER;
        }
    }
    return use;
}

/*
 * Whether `param` needs no route to use it: it acts before a route is chosen, or has no effect by
 * design.
 */
static bool needs_no_use(const struct node *param)
{
    const char *type = node_text(param, "type");

    return !type || has_word("batch checklist", str(type)) || node_flag(param, "advisory") ||
           node_flag(param, "unsupported");
}

void check_uses(struct diag *diag, const struct node *tool)
{
    /* Skip a tool with only a fallback, which tells the model that it does nothing. */
    if (!node_has(tool, "show") && !node_get(tool, "pi")->items.len)
        return;
    EACH_NODE(param, tool, "params") {
        const char *name = node_text(param, "name");
        struct place place = node_get(param, "name")->place;
        enum use use = node_lists(tool, "show", name) ? USE_IF_GIVEN : USE_NONE;

        if (!name)
            continue;
        EACH_NODE(role, tool, "view")
            if (same(role->text, name) && !same(role->key, "kind"))
                use = USE_IF_GIVEN;
        EACH_NODE(route, tool, "pi")
            use = MAX(use, route_use_of(route, name));
        if (!use && node_flag(param, "required"))
            diag_error(diag, place,
                       "required parameter `%s` is used by no route; use it or remove it", name);
        else if (!use && !needs_no_use(param))
            diag_error(diag, place,
                       "parameter `%s` is used by no route; use it, or mark it `advisory` or "
                       "`unsupported`",
                       name);
        else if (use != USE_PLACEHOLDER && node_text(param, "default") &&
                 !node_flag(param, "required"))
            diag_error(diag, node_get(param, "default")->key_place,
                       "this default has no effect, since only a placeholder takes it; write "
                       "\"{%s}\", or remove it",
                       name);
    }
}
