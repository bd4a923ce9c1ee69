#include "snippets.h"

#define DEEPEST_SNIPPET 4

static const char *expand(struct diag *diag, const struct node *shell, const struct node *source,
                          size_t depth)
{
    struct buf out = buf_new(diag->arena), known = buf_new(diag->arena);
    struct str rest = str(source->text), name;

    EACH_NODE(snippet, shell, "snippets")
        buf_printf(&known, "%s ", snippet->key);
    for (size_t at; (at = str_find(rest, str("{@"))) != NOT_FOUND;) {
        bool is_shells = at && rest.ptr[at - 1] == '$'; /* ${@} */

        buf_add(&out, str_slice(rest, 0, is_shells ? at + 2 : at));
        rest = str_from(rest, at + 2);
        if (is_shells || !str_split(&rest, '}', &name))
            continue;

        const char *wanted = str_dup(diag->arena, name);
        const struct node *snippet = node_get(node_get(shell, "snippets"), wanted);

        if (snippet->kind != NODE_SCALAR)
            diag_error(diag, source->place, "unknown snippet `%s`; %s", wanted,
                       diag_suggest(diag, wanted, known.ptr));
        else if (depth == DEEPEST_SNIPPET)
            diag_error(diag, source->place, "snippets nest deeper than %d; does `%s` use itself?",
                       DEEPEST_SNIPPET, wanted);
        else
            buf_puts(&out, expand(diag, shell, snippet, depth + 1));
    }
    buf_add(&out, rest);
    return out.ptr;
}

void snippets_expand(struct diag *diag, const struct node *shell, const struct node *tool)
{
    EACH_NODE(route, tool, "pi")
        EACH_NODE(arg, route, "args")
            EACH(source, arg->items)
                if (source->kind == NODE_SCALAR && same(source->key, "shell"))
                    source->text = expand(diag, shell, source, 0);
}
