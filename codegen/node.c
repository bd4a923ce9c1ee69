#include "node.h"

#include <yaml.h>

#define MAX_DEPTH 32

struct reader {
    struct diag *diag;
    const struct source *source;
    yaml_parser_t parser;
    yaml_event_t event;
    bool failed;
};

static struct place place_of(const struct reader *reader, yaml_mark_t mark)
{
    return (struct place){ reader->source, mark.line + 1, mark.column + 1 };
}

static void report_syntax(struct reader *reader)
{
    const yaml_parser_t *parser = &reader->parser;
    struct place place = place_of(reader, parser->problem_mark);
    struct str line = source_line(reader->source, place.line);
    size_t tab = str_find(str_slice(line, 0, str_skip_space(line, 0)), str("\t"));

    if (parser->error == YAML_READER_ERROR) {
        diag_error(reader->diag, source_place(reader->source, parser->problem_offset),
                   "%s; save the file as plain UTF-8 text", parser->problem);
    } else if (tab != NOT_FOUND) {
        place.column = tab + 1;
        diag_error(reader->diag, place, "a tab is used as indentation; indent with spaces");
    } else if (str_has(str(parser->context), "quoted scalar") &&
               str_has(str(parser->problem), "unexpected")) {
        diag_error(reader->diag, place_of(reader, parser->context_mark),
                   "this quote is never closed");
    } else {
        diag_error(reader->diag, place, "%s%s%s; %s", parser->problem, parser->context ? " " : "",
                   parser->context ? parser->context : "",
                   str_has(str(parser->problem), "escape")
                       ? "put text with backslashes in single quotes"
                       : "check the indentation, and quote text that holds `: `, `{` or `[`");
    }
}

static yaml_event_type_t advance(struct reader *reader)
{
    yaml_event_delete(&reader->event);
    if (!reader->failed && !yaml_parser_parse(&reader->parser, &reader->event)) {
        report_syntax(reader);
        reader->failed = true;
    }
    return reader->event.type;
}

static bool uses_anchor(const yaml_event_t *event)
{
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return event->data.scalar.anchor;
    case YAML_SEQUENCE_START_EVENT:
        return event->data.sequence_start.anchor;
    case YAML_MAPPING_START_EVENT:
        return event->data.mapping_start.anchor;
    default:
        return event->type == YAML_ALIAS_EVENT;
    }
}

static void read_scalar(struct reader *reader, struct node *node)
{
    struct str text = { (char *)reader->event.data.scalar.value, reader->event.data.scalar.length };

    node->text = str_dup(reader->diag->arena, text);
    node->plain = reader->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    if (strlen(node->text) != text.len) {
        diag_error(reader->diag, node->place, "text holds a NUL character; remove it");
        node->reported = true;
    } else if (!node->plain || (text.len && !has_word("~ null Null NULL", text))) {
        node->kind = NODE_SCALAR;
    }
}

static struct node read_node(struct reader *reader, size_t depth);

static void read_entry(struct reader *reader, struct node *map, size_t depth)
{
    struct node key = read_node(reader, depth);

    if (!advance(reader))
        return;

    struct node value = read_node(reader, depth);

    if (!key.text) {
        if (!key.reported)
            diag_error(reader->diag, key.place, "a key must be plain text; quote this value");
        return;
    }
    EACH(earlier, map->items) {
        if (same(earlier->key, key.text)) {
            diag_error(reader->diag, key.place,
                       "duplicate key `%s`; it was first given on line %zu", key.text,
                       earlier->key_place.line);
            return;
        }
    }
    value.key = key.text;
    value.key_place = key.place;
    PUSH(reader->diag->arena, map->items, value);
}

/* Reads the node that starts at the current event, and stops on its last event. */
static struct node read_node(struct reader *reader, size_t depth)
{
    yaml_event_type_t type = reader->event.type;
    struct node node = { .place = place_of(reader, reader->event.start_mark) };

    node.key_place = node.place;
    if (uses_anchor(&reader->event))
        diag_error(reader->diag, node.place,
                   "YAML anchors and aliases are not supported; write the value out");
    if (type == YAML_SCALAR_EVENT) {
        read_scalar(reader, &node);
    } else if (type == YAML_ALIAS_EVENT) {
        node.reported = true;
    } else if (depth == MAX_DEPTH) {
        diag_error(reader->diag, node.place, "nested deeper than %d levels; flatten it", MAX_DEPTH);
        reader->failed = node.reported = true;
    } else {
        node.kind = type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
        while ((type = advance(reader)) && type != YAML_MAPPING_END_EVENT &&
               type != YAML_SEQUENCE_END_EVENT) {
            if (node.kind == NODE_MAP)
                read_entry(reader, &node, depth + 1);
            else
                PUSH(reader->diag->arena, node.items, read_node(reader, depth + 1));
        }
    }
    return node;
}

struct node *node_parse(struct diag *diag, const struct source *source)
{
    struct reader reader = { .diag = diag, .source = source };
    struct node *root = NULL;

    if (!yaml_parser_initialize(&reader.parser))
        abort();
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)source->text.ptr,
                                 source->text.len);
    advance(&reader);
    if (advance(&reader) == YAML_DOCUMENT_START_EVENT && advance(&reader)) {
        root = NEW(diag->arena, struct node);
        *root = read_node(&reader, 0);
        advance(&reader);
        if (reader.failed)
            root = NULL;
        else if (advance(&reader) == YAML_DOCUMENT_START_EVENT)
            diag_error(diag, place_of(&reader, reader.event.start_mark),
                       "a second document starts here; give it a file of its own");
    } else if (!reader.failed) {
        diag_error(diag, source_place(source, 0), "the file is empty; fill it in or delete it");
    }
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return root;
}

const struct node *node_get(const struct node *map, const char *key)
{
    static const struct node absent;

    if (map && map->kind == NODE_MAP)
        EACH(item, map->items)
            if (same(item->key, key))
                return item;
    return &absent;
}

const char *node_text(const struct node *map, const char *key)
{
    const struct node *node = node_get(map, key);

    return node->kind == NODE_SCALAR ? node->text : NULL;
}

bool node_has(const struct node *map, const char *key)
{
    return node_get(map, key)->key;
}

bool node_flag(const struct node *map, const char *key)
{
    return same(node_text(map, key), "true");
}

const struct node *node_named(const struct node *list, const char *name)
{
    EACH(item, list->items)
        if (same(node_text(item, "name"), name))
            return item;
    return NULL;
}

bool node_lists(const struct node *map, const char *key, const char *text)
{
    EACH_NODE(item, map, key)
        if (same(item->text, text))
            return true;
    return false;
}
