/* The C tables: each key of the spec becomes the field of the same name. */
#include "emit.h"
#include "spec/describe.h"

#define INDENT 4

void write_c_string(struct buf *out, struct str text, int indent)
{
    buf_putc(out, '"');
    for (size_t i = 0; i < text.len; i++) {
        unsigned char c = text.ptr[i];

        if (c == '\n' && i + 1 < text.len)
            buf_printf(out, "\\n\"\n%*s\"", indent, "");
        else if (c == '\n')
            buf_puts(out, "\\n");
        else if (c == '"' || c == '\\' || (c == '?' && i && text.ptr[i - 1] == '?')) /* trigraphs */
            buf_printf(out, "\\%c", c);
        else if (c < 0x20 || c >= 0x7f)
            buf_printf(out, "\\%03o", c);
        else
            buf_putc(out, (char)c);
    }
    buf_putc(out, '"');
}

void write_upper(struct buf *out, const char *name)
{
    for (; *name; name++)
        buf_putc(out, (char)(*name >= 'a' && *name <= 'z' ? *name - 'a' + 'A' : *name));
}

static void write_fields(struct buf *out, const struct node *node, const struct shape *shape,
                         int indent);

static void write_value(struct buf *out, const struct node *node, const struct key *key, int indent)
{
    if (key->shape) {
        buf_puts(out, "{\n");
        if (key->plurality == BY_NAME) {
            buf_printf(out, "%*s.name = ", indent + INDENT, "");
            write_c_string(out, str(node->key), indent + INDENT);
            buf_puts(out, ",\n");
        }
        write_fields(out, node, key->shape, indent + INDENT);
        buf_printf(out, "%*s}", indent, "");
    } else if (key->kind == KIND_CHOICE) {
        buf_puts(out, key->prefix);
        write_upper(out, node->text);
    } else if (key->kind == KIND_BOOL || key->kind == KIND_NUMBER) {
        buf_puts(out, node->text);
    } else {
        write_c_string(out, str(node->text), indent + INDENT);
    }
}

static void write_list(struct buf *out, const struct node *list, const struct key *key, int indent)
{
    buf_printf(out, "{ .len = %zu, .at = (const ", list->items.len);
    if (key->shape)
        buf_printf(out, "struct %s[]){\n", key->shape->name);
    else
        buf_puts(out, "char *const[]){\n");
    EACH(item, list->items) {
        buf_printf(out, "%*s", indent + INDENT, "");
        write_value(out, item, key, indent + INDENT);
        buf_puts(out, ",\n");
    }
    buf_printf(out, "%*s} }", indent, "");
}

static void write_fields(struct buf *out, const struct node *node, const struct shape *shape,
                         int indent)
{
    EACH_KEY(key, shape) {
        struct node value = *node_get(node, key->name);
        bool truth;

        if (key->unlinked || !(value.kind == NODE_SCALAR || value.items.len) ||
            (key->kind == KIND_BOOL && !node_flag(node, key->name)))
            continue;
        if (key->kind == KIND_TEXT && same(node_text(node, "type"), "bool") &&
            parse_bool(str(value.text), &truth))
            value.text = truth ? "true" : "false";
        buf_printf(out, "%*s.%s = ", indent, "", key->field ? key->field : key->name);
        if (key->plurality == ONE)
            write_value(out, &value, key, indent);
        else
            write_list(out, &value, key, indent);
        buf_puts(out, ",\n");
    }
}

static const char *type_hint(struct arena *arena, const struct node *words,
                             const struct node *param)
{
    struct buf choices = buf_new(arena);

    EACH_NODE(choice, param, "choices")
        buf_add_item(&choices, " | ", choice->text);
    return choices.len ? choices.ptr
                       : node_text(words, format(arena, "%s_hint", node_text(param, "type")));
}

/* The tool as the system prompt describes it, less the heading. */
static const char *describe_tool(struct arena *arena, const struct spec *spec,
                                 const struct node *tool)
{
    const struct node *words = node_get(spec->parts[PART_PROMPT], "tool_words");
    struct buf text = buf_new(arena);

    buf_printf(&text, "%s\n<%s>\n", node_text(tool, "doc"), node_text(tool, "name"));
    EACH_NODE(param, tool, "params")
        if (!node_flag(param, "hidden"))
            describe_param(&text, node_text(param, "name"),
                           node_flag(param, "required") ? NULL : node_text(words, "optional"),
                           type_hint(arena, words, param), node_text(param, "doc"));
    buf_printf(&text, "</%s>\n", node_text(tool, "name"));
    return text.ptr;
}

void emit_tools(struct buf *out, const struct spec *spec)
{
    buf_printf(out, C_BANNER "#include \"spec/spec.h\"\n\nenum {\n", "spec/tools/");
    EACH(tool, spec->tools) {
        buf_puts(out, "    TOOL_");
        write_upper(out, node_text(*tool, "name"));
        buf_puts(out, ",\n");
    }
    buf_puts(out, "};\n\nstatic const struct tool tools[] = {\n");
    EACH(tool, spec->tools) {
        buf_puts(out, "    [TOOL_");
        write_upper(out, node_text(*tool, "name"));
        buf_puts(out, "] = {\n");
        write_fields(out, *tool, &tool_shape, 2 * INDENT);
        if (!node_flag(*tool, "hidden")) {
            buf_puts(out, "        .prompt = ");
            write_c_string(out, str(describe_tool(out->arena, spec, *tool)), 3 * INDENT);
            buf_puts(out, ",\n");
        }
        buf_puts(out, "    },\n");
    }
    buf_printf(out, "};\n\nconst struct tool_table spec_tools = { .len = %zu, .at = tools };\n",
               spec->tools.len);
}

void emit_parts(struct buf *out, const struct spec *spec)
{
    buf_printf(out, C_BANNER "#include \"spec/spec.h\"\n", "spec/");
    for (size_t i = 0; i < PART_COUNT; i++) {
        const struct part_file *file = &part_files[i];

        if (i == PART_MESSAGES || i == PART_SHELL) /* these become functions, and parts of routes */
            continue;
        buf_printf(out, "\n/* spec/%s.yaml */\nconst struct %s spec_%s = {\n", file->name,
                   file->shape->name, file->name);
        write_fields(out, spec->parts[i], file->shape, INDENT);
        buf_puts(out, "};\n");
    }
}

void emit_hash(struct buf *out, const struct spec *spec)
{
    buf_printf(out, C_BANNER "#include \"spec/files.h\"\n\n", "spec/");
    buf_printf(out, "const uint64_t spec_generated_hash = 0x%s;\n",
               str_hash_hex(out->arena, spec->hash));
}
