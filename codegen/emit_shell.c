/* Every bash command of the spec in one script, for shellcheck to read. It is never run. */
#include "base/template.h"
#include "emit.h"

static void write_function(struct buf *out, const struct spec *spec, const char *name,
                           const char *command)
{
    const struct node *parts = node_get(spec->parts[PART_EXPLORE], "parts");
    struct template_piece piece;

    buf_printf(out, "\n%s() {\n", name);
    for (struct str rest = str(command); template_next(&rest, &piece);) {
        const struct node *part = node_get(parts, str_dup(out->arena, piece.text));

        if (piece.placeholder && same(node_text(part, "of"), "windows"))
            buf_puts(out, node_text(part, "before"));
        else if (piece.placeholder)
            buf_printf(out, "%s\"$1\"%s", str(node_text(part, "before")).ptr,
                       str(node_text(part, "after")).ptr);
        else
            buf_add(out, piece.text);
    }
    buf_puts(out, "\n}\n");
}

void emit_shell(struct buf *out, const struct spec *spec)
{
    buf_puts(out, "#!/bin/bash\n# Generated from spec/, for shellcheck. Each placeholder stands as "
                  "\"$1\".\n");
    EACH(tool, spec->tools) {
        size_t number = 0;

        EACH_NODE(route, *tool, "pi") {
            const char *name =
                format(out->arena, "%s_route_%zu", node_text(*tool, "name"), ++number);

            EACH_NODE(arg, route, "args")
                if (node_has(arg, "shell") && !spec_route_is_powershell(spec, route))
                    write_function(out, spec, name, node_text(arg, "shell"));
        }
    }
    EACH_NODE(kind, spec->parts[PART_MENTIONS], "kinds")
        if (node_has(kind, "command"))
            write_function(out, spec, format(out->arena, "mention_%s", kind->key),
                           node_text(kind, "command"));
    EACH_NODE(command, spec->parts[PART_EDITS], "commands")
        write_function(out, spec, format(out->arena, "patch_%s", command->key), command->text);
}
