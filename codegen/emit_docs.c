/* The Markdown files: the mapping, and the reference of the spec's keys. */
#include "base/template.h"
#include "base/utf8.h"
#include "emit.h"

#define BANNER "<!-- Generated from %s. Edit that and run `npm run generate`. -->\n\n"
#define TABLE_START "<!-- The table is generated from spec/errors.yaml and spec/messages.yaml. -->"
#define TABLE_END "<!-- End of the generated table. -->"

/* Spec text as Markdown that reads the same anywhere, a table cell included. */
static void write_text(struct buf *out, const char *text)
{
    for (size_t i = 0; text[i]; i++) {
        bool in_word = i && is_word(text[i - 1]) && is_word(text[i + 1]);

        if (text[i] == '\n')
            buf_puts(out, "<br>");
        else if (strchr("\\`*[]<>|&#~$", text[i]) || (text[i] == '_' && !in_word) ||
                 (!i && strchr("-+=", text[i])))
            buf_printf(out, "\\%c", text[i]);
        else
            buf_printf(out, "%c", (unsigned char)text[i] < 0x20 ? ' ' : text[i]);
    }
}

/* The fence is longer than any run of backticks inside. */
static void write_code(struct buf *out, const char *text)
{
    struct buf fence = buf_new(out->arena);

    for (buf_puts(&fence, "```"); str_has(str(text), fence.ptr);)
        buf_putc(&fence, '`');
    buf_printf(out, "%stext\n%s\n%s\n\n", fence.ptr, text, fence.ptr);
}

static void write_names(struct buf *out, const struct node *list)
{
    EACH(name, list->items)
        buf_printf(out, "%s`%s`", name == list->items.at ? "" : ", ", name->text);
}

static const char *route_handling(struct arena *arena, const struct node *route)
{
    const struct handler_info *handler = handler_named(node_text(route, "handler"));

    if (handler && str_starts(str(handler->pi_tools), "edit") &&
        same(node_text(route, "tool"), "write"))
        return format(arena, "applied here and written whole where edit is off%s%s",
                      node_has(route, "prefer_if") ? ", and under " : "",
                      str(node_text(route, "prefer_if")).ptr);
    if (handler)
        return handler->doc;
    if (node_flag(route, "forward"))
        return "forwarded";
    if (node_flag(route, "retry"))
        return "loads the tool first";
    EACH_NODE(arg, route, "args")
        if (node_has(arg, "shell") || node_has(arg, "script"))
            return node_has(arg, "shell") ? "a shell command" : "a script";
    return "direct";
}

/* Adds `item` to a list unless it is there already. */
static void add_once(struct buf *list, const char *separator, const char *item)
{
    if (!str_has(str(format(list->arena, "%s%s%s", separator, list->ptr, separator)),
                 format(list->arena, "%s%s%s", separator, item, separator)))
        buf_add_item(list, separator, item);
}

static void write_row(struct buf *out, const struct node *tool)
{
    struct buf targets = buf_new(out->arena), handling = buf_new(out->arena);
    const char *name = node_text(tool, "name");

    EACH_NODE(route, tool, "pi") {
        const struct handler_info *handler = handler_named(node_text(route, "handler"));

        add_once(&targets, ", ", node_text(route, "tool"));
        for (struct str rest = str(handler ? handler->pi_tools : NULL), word;
             str_split(&rest, ' ', &word);)
            add_once(&targets, ", ", str_dup(out->arena, word));
        add_once(&handling, "; ", route_handling(out->arena, route));
    }
    if (node_has(tool, "show"))
        buf_puts(&handling, node_flag(tool, "ends_turn") ? "shown; ends the turn"
                                                         : "shown; the model carries on");
    buf_printf(out, "| [%s](#%s) | ", name, name);
    write_text(out, targets.len ? targets.ptr : "none");
    buf_printf(out, " | %s | ", handling.len ? handling.ptr : "fallback only");
    write_text(out, str(node_text(node_get(tool, "fallback"), "reply")).ptr);
    buf_puts(out, " |\n");
}

static void write_params(struct buf *out, const struct node *params)
{
    if (!params->items.len)
        return;
    buf_puts(out, "| Parameter | Type | Aliases | Meaning |\n|---|---|---|---|\n");
    EACH(param, params->items) {
        buf_printf(out, "| `%s` | %s%s%s | ", node_text(param, "name"), node_text(param, "type"),
                   node_flag(param, "required") ? ", required" : "",
                   node_flag(param, "hidden") ? ", hidden" : "");
        write_names(out, node_get(param, "aliases"));
        buf_puts(out, " | ");
        write_text(out, node_text(param, "doc"));
        buf_puts(out, " |\n");
    }
    buf_putc(out, '\n');
}

static void write_route(struct buf *out, const struct node *route, size_t number)
{
    struct buf args = buf_new(out->arena);

    buf_printf(out, "**Route %zu**: ", number);
    write_text(out, node_text(route, "tool"));
    if (node_has(route, "when"))
        buf_printf(out, ", with `%s`", node_text(route, "when"));
    if (node_has(route, "program"))
        write_text(out, format(out->arena, ", if %s is installed", node_text(route, "program")));
    if (node_has(route, "prefer_if"))
        buf_printf(out, ", first under `%s`", node_text(route, "prefer_if"));
    buf_printf(out, " (%s)\n\n", route_handling(out->arena, route));
    EACH_NODE(arg, route, "args") {
        buf_separate(&args, "\n");
        buf_printf(&args, node_has(arg, "param") ? "%s: {%s}, if given" : "%s: %s", arg->key,
                   arg->items.at[0].text);
    }
    if (args.len)
        write_code(out, args.ptr);
}

static void write_facts(struct buf *text, const char *lead, const struct node *value)
{
    if (value->kind != NODE_NULL)
        buf_printf(text, "\n%s %s", lead,
                   json_print(text->arena, node_to_json(text->arena, value)));
}

static void write_examples(struct buf *out, const struct node *owner)
{
    EACH_NODE(example, owner, "examples") {
        const struct node *pi = node_get(example, "pi");
        struct buf text = buf_new(out->arena);

        buf_printf(&text, "%s\n", node_text(example, "call"));
        write_facts(&text, "given pi tools", node_get(example, "tools"));
        write_facts(&text, "given programs", node_get(example, "programs"));
        write_facts(&text, "given variables", node_get(example, "env"));
        write_facts(&text, "given files", node_get(example, "files"));
        if (node_has(pi, "tool"))
            buf_printf(&text, "\n=> pi runs %s", node_text(pi, "tool"));
        write_facts(&text, "   with", node_get(pi, "args"));
        write_facts(&text, "   containing", node_get(pi, "has"));
        write_facts(&text, "=> the user sees", node_get(example, "shown"));
        write_facts(&text, "=> the answer contains", node_get(example, "told"));
        if (example == node_get(owner, "examples")->items.at)
            buf_puts(out, "Examples:\n\n");
        write_code(out, text.ptr);
    }
}

static void write_tool(struct buf *out, const struct node *tool)
{
    size_t number = 0;

    buf_printf(out, "### %s\n\n", node_text(tool, "name"));
    write_text(out, node_text(tool, "doc"));
    buf_printf(out, "%s%s\n\n", node_flag(tool, "read_only") ? " Read-only." : "",
               node_flag(tool, "hidden") ? " Accepted, but not described to the model." : "");
    if (node_has(tool, "aliases")) {
        buf_puts(out, "Aliases: ");
        write_names(out, node_get(tool, "aliases"));
        buf_puts(out, "\n\n");
    }
    write_params(out, node_get(tool, "params"));
    EACH_NODE(route, tool, "pi")
        write_route(out, route, ++number);
    write_examples(out, tool);
}

void emit_tools_doc(struct buf *out, const struct spec *spec)
{
    const struct node *syntax_table = spec->parts[PART_SYNTAXES];

    buf_printf(out, BANNER "# Tool mapping\n\n", "spec/");
    buf_puts(out, "| Cline tool | pi tool | Handling | Fallback |\n|---|---|---|---|\n");
    EACH(tool, spec->tools)
        write_row(out, *tool);
    buf_puts(out, "\n## Tools\n\nEvery tool also takes:\n\n");
    write_params(out, node_get(syntax_table, "shared_params"));
    EACH(tool, spec->tools)
        write_tool(out, *tool);
    buf_puts(out, "## Accepted syntaxes\n\n");
    EACH_NODE(syntax, syntax_table, "syntaxes") {
        buf_printf(out, "### Syntax: %s\n\n", node_text(syntax, "name"));
        write_text(out, node_text(syntax, "doc"));
        buf_puts(out, "\n\n");
        write_examples(out, syntax);
    }
    buf_resize(out, out->len - 1);
}

static void write_error(struct buf *rows, const struct node *error)
{
    struct buf text = buf_new(rows->arena), row = buf_new(rows->arena);
    struct template_piece piece;

    /* Most placeholders of an error rule may be empty, and bring their own punctuation. */
    for (struct str rest = str(node_text(error, "say")); template_next(&rest, &piece);)
        if (!piece.placeholder || error->key || str_is(piece.text, "model"))
            buf_add(&text, piece.placeholder ? str(UTF8_ELLIPSIS) : piece.text);
    buf_puts(&row, "| ");
    write_text(&row, text.ptr);
    buf_printf(&row, " | %s |\n",
               same(node_text(error, "then"), "retry")     ? "retries"
               : same(node_text(error, "then"), "compact") ? "compacts"
                                                           : "stops");
    if (!str_has(buf_str(rows), row.ptr))
        buf_add(rows, buf_str(&row));
}

bool emit_error_table(struct buf *out, const struct spec *spec, struct str page)
{
    size_t start = str_find(page, str(TABLE_START)), end = str_find(page, str(TABLE_END));
    struct buf rows = buf_new(out->arena);

    if (end == NOT_FOUND || start > end)
        return false;
    EACH_NODE(rule, spec->parts[PART_ERRORS], "rules")
        write_error(&rows, rule);
    EACH_NODE(message, spec->parts[PART_MESSAGES], "messages")
        if (node_has(message, "then"))
            write_error(&rows, message);
    buf_printf(out, "%.*s" TABLE_START "\n\n| The message | pi then |\n|---|---|\n%s\n", (int)start,
               page.ptr, rows.ptr);
    buf_add(out, str_from(page, end));
    return true;
}

static void write_shape(struct buf *out, const struct shape *shape, struct buf *written)
{
    static const char *const kinds[] = { "text",   "text",   "name", "true or false",
                                         "number", "one of", "",     "anything" };
    static const char *const pluralities[] = { "", "list of ", "mapping to " };

    if (has_word(written->ptr, str(shape->name)))
        return;
    buf_printf(written, "%s ", shape->name);
    buf_printf(out, "\n### %s\n\n", shape->name);
    if (shape->shorthand)
        buf_printf(out, "A bare value stands for `%s`.\n\n", shape->shorthand);
    buf_puts(out, "| Key | Value | Meaning |\n|---|---|---|\n");
    EACH_KEY(key, shape) {
        buf_printf(out, "| `%s`%s | %s%s", key->name, key->required ? " (required)" : "",
                   pluralities[key->plurality], kinds[key->kind]);
        if (key->shape)
            buf_printf(out, "[%s](#%s)", key->shape->name, key->shape->name);
        for (struct str rest = str(key->choices), word; str_split(&rest, ' ', &word);)
            buf_printf(out, " `%.*s`", STR_ARG(word));
        for (struct str rest = str(key->placeholders), word; str_split(&rest, ' ', &word);)
            buf_printf(out, " `{%.*s}`", STR_ARG(word));
        buf_puts(out, " | ");
        write_text(out, key->doc);
        buf_puts(out, " |\n");
    }
    EACH_KEY(key, shape)
        if (key->shape)
            write_shape(out, key->shape, written);
}

void emit_keys_doc(struct buf *out, const struct spec *spec)
{
    struct buf written = buf_new(out->arena);

    (void)spec;
    buf_printf(out, BANNER "# Spec keys\n\n## A file in spec/tools/\n", "codegen/shapes.c");
    write_shape(out, &tool_shape, &written);
    for (size_t i = 0; i < PART_COUNT; i++) {
        buf_printf(out, "\n## spec/%s.yaml\n", part_files[i].name);
        write_shape(out, part_files[i].shape, &written);
    }
}
