/* Each entry of spec/messages.yaml becomes a function, so that the compiler checks every use. */
#include "base/template.h"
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
        if (node_flag(message, "extension"))
            continue;
        write_signature(out, message);
        buf_puts(out, ";\n");
    }
}

void emit_messages(struct buf *out, const struct spec *spec)
{
    buf_printf(out, C_BANNER "#include \"messages.h\"\n\n#include \"base/template.h\"\n",
               "spec/messages.yaml");
    EACH_NODE(message, spec->parts[PART_MESSAGES], "messages") {
        if (node_flag(message, "extension"))
            continue;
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

void emit_extension_messages(struct buf *out, const struct spec *spec)
{
    struct arena *arena = out->arena;

    buf_printf(out, C_BANNER "export const say = {\n", "spec/messages.yaml");
    EACH_NODE(message, spec->parts[PART_MESSAGES], "messages") {
        struct buf params = buf_new(arena), sum = buf_new(arena);
        struct template_piece piece;

        if (!node_flag(message, "extension"))
            continue;
        EACH_NODE(name, message, "texts")
            buf_printf(&params, "%s%s: string", params.len ? ", " : "", name->text);
        EACH_NODE(name, message, "numbers")
            buf_printf(&params, "%s%s: number", params.len ? ", " : "", name->text);
        for (struct str rest = str(node_text(message, "say")); template_next(&rest, &piece);) {
            const char *text = str_dup(arena, piece.text);

            buf_separate(&sum, " + ");
            buf_puts(&sum, piece.placeholder ? format(arena, "String(%s)", text)
                                             : json_print(arena, json_string(arena, text)));
        }
        buf_printf(out, "  %s: (%s): string => %s,\n", message->key, params.ptr, sum.ptr);
    }
    buf_printf(out, "};\n\n/* spec/setup.yaml */\nexport const setup = ");
    json_write_indented(out, node_to_json(arena, spec->parts[PART_SETUP]));
}
