/*
 * Each entry of spec/messages.yaml, and each of `mistakes` in spec/prompt.yaml, becomes a function
 * that takes its values by name, so that the compiler checks every use.
 */
#include <stdlib.h>

#include "base/template.h"
#include "emit.h"

struct value {
    const char *name;
    bool is_number;
};

struct message {
    const char *id, *say;
    VEC(struct value) values; /* sorted by name, so the order in the spec does not matter */
};

struct messages {
    struct message *at;
    size_t len, cap;
};

static int by_name(const void *a, const void *b)
{
    return strcmp(((const struct value *)a)->name, ((const struct value *)b)->name);
}

static void add_message(struct arena *arena, struct messages *messages, struct message message)
{
    if (message.values.len)
        qsort(message.values.at, message.values.len, sizeof(struct value), by_name);
    PUSH(arena, *messages, message);
}

static struct messages list_messages(struct arena *arena, const struct spec *spec,
                                     bool for_extension)
{
    struct messages messages = { 0 };

    EACH_NODE(entry, spec->parts[PART_MESSAGES], "messages") {
        struct message message = { entry->key, node_text(entry, "say") };

        if (node_flag(entry, "extension") != for_extension)
            continue;
        EACH_NODE(name, entry, "texts")
            PUSH(arena, message.values, (struct value){ name->text, false });
        EACH_NODE(name, entry, "numbers")
            PUSH(arena, message.values, (struct value){ name->text, true });
        add_message(arena, &messages, message);
    }
    return messages;
}

static struct messages list_c_messages(struct arena *arena, const struct spec *spec)
{
    struct messages messages = list_messages(arena, spec, false);
    const struct node *mistakes = node_get(spec->parts[PART_PROMPT], "mistakes");

    EACH_KEY(key, &mistakes_shape) {
        struct message message = { format(arena, MISTAKE_PREFIX "%s", key->name),
                                   node_text(mistakes, key->name) };

        for (struct str rest = str(key->placeholders), name; str_split(&rest, ' ', &name);)
            PUSH(arena, message.values, (struct value){ str_dup(arena, name), false });
        add_message(arena, &messages, message);
    }
    return messages;
}

/* The parentheses around the name keep the macro of that name from expanding. */
static void write_signature(struct buf *out, const struct message *message)
{
    if (message->values.len)
        buf_printf(out, "const char *(msg_%s)(struct arena *arena, struct msg_%s values)",
                   message->id, message->id);
    else
        buf_printf(out, "const char *msg_%s(struct arena *arena)", message->id);
}

/* The macro has one parameter for each value, so a call that leaves one out does not compile. */
static void write_declaration(struct buf *out, const struct message *message)
{
    struct buf members = buf_new(out->arena), params = buf_new(out->arena);

    EACH(value, message->values) {
        buf_printf(&members, " %s%s;", value->is_number ? "size_t " : "const char *", value->name);
        buf_separate(&params, ", ");
        buf_printf(&params, "with_%s", value->name);
    }
    if (members.len)
        buf_printf(out, "struct msg_%s {%s };\n", message->id, members.ptr);
    write_signature(out, message);
    buf_puts(out, ";\n");
    if (members.len)
        buf_printf(out, "#define msg_%s(arena, %s) msg_%s(arena, (struct msg_%s){ %s })\n",
                   message->id, params.ptr, message->id, message->id, params.ptr);
}

void emit_message_header(struct buf *out, const struct spec *spec)
{
    struct messages messages = list_c_messages(out->arena, spec);

    buf_printf(out, C_BANNER "#pragma once\n\n#include \"base/arena.h\"\n\n",
               "spec/messages.yaml and spec/prompt.yaml");
    buf_puts(out, "/* Pass values by name: msg_id(arena, .path = path, .line = 3). */\n");
    EACH(message, messages) {
        buf_putc(out, '\n');
        write_declaration(out, message);
    }
}

void emit_messages(struct buf *out, const struct spec *spec)
{
    struct messages messages = list_c_messages(out->arena, spec);

    buf_printf(out, C_BANNER "#include \"messages.h\"\n\n#include \"base/template.h\"\n",
               "spec/messages.yaml and spec/prompt.yaml");
    EACH(message, messages) {
        buf_putc(out, '\n');
        write_signature(out, message);
        buf_puts(out, "\n{\n    return template_fill(arena,\n        ");
        write_c_string(out, str(message->say), 8);
        buf_puts(out, ",\n        (const char *[]){ ");
        EACH(value, message->values) {
            if (value->is_number)
                buf_printf(out, "\"%s\", format(arena, \"%%zu\", values.%s), ", value->name,
                           value->name);
            else
                buf_printf(out, "\"%s\", values.%s, ", value->name, value->name);
        }
        buf_puts(out, "NULL });\n}\n");
    }
}

static void write_extension_message(struct buf *out, const struct message *message)
{
    struct arena *arena = out->arena;
    struct buf members = buf_new(arena), sum = buf_new(arena);
    struct template_piece piece;

    EACH(value, message->values) {
        buf_separate(&members, "; ");
        buf_printf(&members, "%s: %s", value->name, value->is_number ? "number" : "string");
    }
    for (struct str rest = str(message->say); template_next(&rest, &piece);) {
        const char *text = str_dup(arena, piece.text);

        buf_add_item(&sum, " + ",
                     piece.placeholder ? format(arena, "String(_.%s)", text)
                                       : json_print(arena, json_string(arena, text)));
    }
    buf_printf(out, "  %s: (%s): string => %s,\n", message->id,
               members.len ? format(arena, "_: { %s }", members.ptr) : "",
               sum.len ? sum.ptr : "\"\"");
}

void emit_extension_messages(struct buf *out, const struct spec *spec)
{
    struct messages messages = list_messages(out->arena, spec, true);
    const struct node *secret_files = node_get(spec->parts[PART_EXPLORE], "secret_files");

    buf_printf(out, C_BANNER "export const say = {\n", "spec/messages.yaml");
    EACH(message, messages)
        write_extension_message(out, message);
    buf_printf(out, "};\n\n/* spec/setup.yaml */\nexport const setup = ");
    json_write_indented(out, node_to_json(out->arena, spec->parts[PART_SETUP]));
    buf_puts(out, "\n/* spec/explore.yaml */\nexport const secretFiles: string[] = ");
    json_write_indented(out, secret_files ? node_to_json(out->arena, secret_files)
                                          : json_array(out->arena));
}
