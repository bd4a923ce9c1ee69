/* Finding the tool or parameter that a name in the spec refers to. */
#include "check.h"

const struct node *spec_tool(const struct spec *spec, const char *name)
{
    EACH(tool, spec->tools)
        if (same(node_text(*tool, "name"), name))
            return *tool;
    return NULL;
}

const struct node *spec_param(const struct spec *spec, const struct node *tool, const char *name)
{
    const struct node *own = node_named(node_get(tool, "params"), name);

    return own ? own : node_named(node_get(spec->parts[PART_SYNTAXES], "shared_params"), name);
}

const struct node *check_reference(struct diag *diag, const struct spec *spec,
                                   const struct node *tool, const char *name, struct place where)
{
    const struct node *found = spec_param(spec, tool, name);
    struct buf declared = buf_new(diag->arena);

    if (found || !name)
        return found;
    EACH_NODE(param, tool, "params")
        if (node_text(param, "name"))
            buf_printf(&declared, "%s ", node_text(param, "name"));
    diag_error(diag, where, "unknown parameter `%s`; `%s` declares %s", name,
               str(node_text(tool, "name")).ptr, diag_list(diag, declared.ptr));
    return NULL;
}
