#include "shared_routes.h"

/* The copy is deep because snippets are then expanded in place, differently for each tool. */
static struct node copy_of(struct arena *arena, const struct node *node)
{
    struct node copy = *node;

    memset(&copy.items, 0, sizeof(copy.items));
    EACH(item, node->items) {
        struct node item_copy = copy_of(arena, item);

        PUSH(arena, copy.items, item_copy);
    }
    return copy;
}

/* Adds a copy of `value` to `map`, whose key `reference` asked for it. */
static void add_copy(struct diag *diag, struct node *map, const struct node *reference,
                     const struct node *value)
{
    if (node_has(map, value->key)) {
        diag_error(diag, reference->key_place,
                   "`%s` stands in place of `%s`; remove one of the two", reference->key,
                   value->key);
        return;
    }

    struct node copy = copy_of(diag->arena, value);

    PUSH(diag->arena, map->items, copy);
}

static void copy_args(struct diag *diag, const struct node *tool, struct node *route)
{
    const struct node *reference = node_get(route, "args_of");

    if (reference->kind != NODE_SCALAR)
        return;
    EACH_NODE(earlier, tool, "pi") {
        if (earlier < route && same(node_text(earlier, "tool"), reference->text) &&
            node_has(earlier, "args")) {
            add_copy(diag, route, reference, node_get(earlier, "args"));
            return;
        }
    }
    diag_error(diag, reference->place,
               "no earlier route to `%s` has `args`; name the `tool` of one that has",
               reference->text);
    route->reported = true;
}

static void copy_routes(struct diag *diag, const struct spec *spec, struct node *tool)
{
    const struct node *reference = node_get(tool, "routes_of");
    const struct node *owner = spec_tool(spec, node_text(tool, "routes_of"));

    if (!owner) /* spec_check() reports an unknown name */
        return;
    if (node_has(owner, "pi") && !node_has(owner, "routes_of"))
        add_copy(diag, tool, reference, node_get(owner, "pi"));
    else
        diag_error(diag, reference->place,
                   "`%s` has no routes of its own; name a tool that has `pi`", reference->text);
}

void shared_routes_copy(struct diag *diag, struct spec *spec)
{
    EACH(tool, spec->tools)
        EACH_NODE(route, *tool, "pi")
            copy_args(diag, *tool, route);
    EACH(tool, spec->tools)
        copy_routes(diag, spec, *tool);
}
