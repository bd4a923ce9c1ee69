#include <stdlib.h>

#include "base/json.h"
#include "base/template.h"
#include "load.h"

#define LONGEST_NAME 64

static void discard(struct node *node)
{
    node->kind = NODE_NULL;
    node->items.len = 0;
    node->reported = true;
}

static bool expect(struct diag *diag, struct node *node, enum node_kind kind, const char *what)
{
    static const char *const names[] = { "nothing", "text", "a list", "a mapping" };
    bool stray_braces = kind == NODE_SCALAR && node->kind != NODE_NULL;

    if (node->kind == kind)
        return true;
    if (!node->reported)
        diag_error(diag, node->kind == NODE_NULL ? node->key_place : node->place,
                   "found %s where `%s` needs %s%s", names[node->kind], what, names[kind],
                   stray_braces ? "; quote text that starts with `{` or `[`" : "");
    discard(node);
    return false;
}

bool is_name(const char *text)
{
    size_t len = 0;

    while (is_word(text[len]))
        len++;
    return len && len <= LONGEST_NAME && !text[len] && !is_digit(text[0]);
}

void check_placeholders(struct diag *diag, const struct node *node, const char *allowed)
{
    struct template_piece piece;

    for (struct str rest = str(node->text); template_next(&rest, &piece);)
        if (piece.placeholder && !has_word(allowed, piece.text))
            diag_error(diag, node->place, "unknown placeholder `%.*s`; this text may use %s",
                       STR_ARG(piece.text), diag_list(diag, allowed));
}

/* Returns what is wrong with the number, or NULL. */
static const char *conform_number(struct arena *arena, struct node *node, const struct key *key)
{
    const cJSON *number = json_parse(arena, str(node->text));
    double most = key->most ? key->most : LARGEST_NUMBER;

    if (!cJSON_IsNumber(number) || number->valuedouble < key->least || number->valuedouble > most)
        return format(arena, "found `%s` where `%s` needs a number from %.0f to %.0f", node->text,
                      key->name, key->least, most);

    /* The text goes into the C tables, where 010 would be octal. */
    node->text = format(arena, "%.15g", number->valuedouble);
    return NULL;
}

/* Returns what is wrong with the scalar, or NULL. */
static const char *conform_scalar(struct diag *diag, struct node *node, const struct key *key)
{
    struct arena *arena = diag->arena;
    bool truth;

    switch (key->kind) {
    case KIND_PROSE:
        node->text = str_dup(arena, str_trim_end(str(node->text)));
        return *node->text ? NULL : format(arena, "`%s` is empty; write its text", key->name);
    case KIND_NAME:
        if (is_name(node->text))
            return NULL;
        return format(arena, "`%s` is not a name; use up to %d letters, digits and `_`", node->text,
                      LONGEST_NAME);
    case KIND_BOOL:
        if (!parse_bool(str(node->text), &truth))
            return format(arena, "found `%s` where `%s` needs true or false", node->text,
                          key->name);
        node->text = truth ? "true" : "false";
        return NULL;
    case KIND_NUMBER:
        return conform_number(arena, node, key);
    case KIND_TEXT:
        if (*node->text || key->may_be_empty)
            return NULL;
        return format(arena, "`%s` has an empty text; write one, or remove it", key->name);
    case KIND_CHOICE:
        if (has_word(key->choices, str(node->text)))
            return NULL;
        return format(arena, "unknown %s `%s`; %s", key->name, node->text,
                      diag_suggest(diag, node->text, key->choices));
    default:
        return NULL;
    }
}

static int by_key(const void *a, const void *b)
{
    return strcmp(((const struct node *)a)->key, ((const struct node *)b)->key);
}

static void sort_keys(struct node *node, bool deeply)
{
    if (node->kind == NODE_MAP && node->items.len)
        qsort(node->items.at, node->items.len, sizeof(struct node), by_key);
    if (deeply)
        EACH(item, node->items)
            sort_keys(item, true);
}

static void conform_one(struct diag *diag, struct node *node, const struct key *key)
{
    if (key->kind == KIND_OBJECT) {
        conform(diag, node, key->shape);
    } else if (key->kind == KIND_ANY) {
        sort_keys(node, true);
    } else if (expect(diag, node, NODE_SCALAR, key->name)) {
        const char *problem = conform_scalar(diag, node, key);

        if (problem) {
            diag_error(diag, node->place, "%s", problem);
            discard(node);
        } else if (key->placeholders) {
            check_placeholders(diag, node, key->placeholders);
        }
    }
}

/* Puts `node` inside a new list or map, which takes its place. */
static void wrap(struct diag *diag, struct node *node, enum node_kind kind, const char *key)
{
    struct node inner = *node;

    inner.key = key;
    node->kind = kind;
    PUSH(diag->arena, node->items, inner);
}

static void conform_value(struct diag *diag, struct node *node, const struct key *key)
{
    if (key->plurality == MANY && node->kind == NODE_SCALAR && key->kind != KIND_OBJECT)
        wrap(diag, node, NODE_LIST, NULL);
    if (key->plurality == ONE) {
        conform_one(diag, node, key);
    } else if (expect(diag, node, key->plurality == MANY ? NODE_LIST : NODE_MAP, key->name)) {
        if (key->needs_item && !node->items.len)
            diag_error(diag, node->place, "the list `%s` is empty; add an item", key->name);
        sort_keys(node, false);
        EACH(item, node->items)
            conform_one(diag, item, key);
    }
}

static void report_unknown(struct diag *diag, const struct node *item, const struct shape *shape)
{
    struct buf known = buf_new(diag->arena);

    EACH_KEY(key, shape)
        buf_printf(&known, "%s ", key->name);
    diag_error(diag, item->key_place, "unknown key `%s`; %s", item->key,
               item->kind == NODE_NULL && shape->shorthand
                   ? "quote text that starts with a placeholder"
                   : diag_suggest(diag, item->key, known.ptr));
}

void conform(struct diag *diag, struct node *node, const struct shape *shape)
{
    if (node->kind == NODE_SCALAR && shape->shorthand)
        wrap(diag, node, NODE_MAP, shape->shorthand);
    if (!expect(diag, node, NODE_MAP, node->key ? node->key : shape->name))
        return;
    EACH(item, node->items) {
        const struct key *key = shape->keys;

        while (key->name && !same(key->name, item->key))
            key++;
        if (key->name) {
            conform_value(diag, item, key);
        } else {
            report_unknown(diag, item, shape);
            node->reported = true;
        }
    }
    EACH_KEY(key, shape)
        if (key->required && !node_has(node, key->name))
            diag_error(diag, node->place, "missing `%s` in this %s; add it", key->name,
                       shape->name);
}
