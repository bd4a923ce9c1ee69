/* Each entry of spec/messages.yaml becomes a function, so that the compiler checks every use. */
#include "emit.h"

static void write_signature(struct buf *out, const struct node *message)
{
    buf_printf(out, "const char *msg_%s(struct arena *arena", message->key);
    EACH_NODE(name, message, "texts")
        buf_printf(out, ", const char *%s", name->text);
    EACH_NODE(name, message, "numbers")
        buf_printf(out, ", size_t %s", name->text);
    buf_putc(out, ')');
}

void emit_message_header(struct buf *out, const struct spec *spec)
{
    buf_printf(out, C_BANNER "#pragma once\n\n#include \"base/arena.h\"\n\n", "spec/messages.yaml");
    EACH_NODE(message, spec->parts[PART_MESSAGES], "messages") {
        write_signature(out, message);
        buf_puts(out, ";\n");
    }
}

void emit_messages(struct buf *out, const struct spec *spec)
{
    buf_printf(out, C_BANNER "#include \"messages.h\"\n\n#include \"base/template.h\"\n",
               "spec/messages.yaml");
    EACH_NODE(message, spec->parts[PART_MESSAGES], "messages") {
        buf_putc(out, '\n');
        write_signature(out, message);
        buf_puts(out, "\n{\n    return template_fill(arena,\n        ");
        write_c_string(out, str(node_text(message, "say")), 8);
        buf_puts(out, ",\n        (const char *[]){ ");
        EACH_NODE(name, message, "texts")
            buf_printf(out, "\"%s\", %s, ", name->text, name->text);
        EACH_NODE(name, message, "numbers")
            buf_printf(out, "\"%s\", format(arena, \"%%zu\", %s), ", name->text, name->text);
        buf_puts(out, "NULL });\n}\n");
    }
}
