#include "pattern.h"

#include "base/json.h"
#include "base/utf8.h"

#define FIRST_LINE "first line of "

/* What cannot be seen in a file, or would be read as notation. */
static const struct {
    const char *name, *text;
} characters[] = {
    { "", "" },     { "BOM", UTF8_BOM },           { "BRACE", "{" },       { "CR", "\r" },
    { "LF", "\n" }, { "ELLIPSIS", UTF8_ELLIPSIS }, { "NBSP", "\xc2\xa0" },
};

struct expander {
    struct arena *arena;
    const struct spec *spec;
    bool gaps;
    const char *problem;
};

static struct str expand(struct expander *expander, struct str text);

/* The length of the {{...}} that `text` starts with, or 0 if there is none or it is not closed. */
static size_t reference_len(struct str text)
{
    size_t depth = 0, at = 0;

    if (!str_starts(text, "{{"))
        return 0;
    while (at < text.len) {
        if (str_starts(str_from(text, at), "{{")) {
            depth++;
            at += 2;
        } else if (str_starts(str_from(text, at), "}}")) {
            at += 2;
            if (!--depth)
                return at;
        } else {
            at++;
        }
    }
    return 0;
}

/* `id` is a message's id, or a path such as prompt.turns.shown. NULL if it names no sentence. */
static const char *find_sentence(struct expander *expander, struct str id)
{
    const struct node *node = NULL;
    struct str key;

    if (!str_has(id, "."))
        id = str(format(expander->arena, "messages.messages.%.*s", STR_ARG(id)));
    str_split(&id, '.', &key);
    for (size_t part = 0; part < PART_COUNT; part++)
        if (str_is(key, part_files[part].name))
            node = expander->spec->parts[part];
    while (node && str_split(&id, '.', &key)) {
        const char *name = str_dup(expander->arena, key);

        node = node->kind == NODE_LIST ? node_named(node, name) : node_get(node, name);
    }
    if (node && node->kind == NODE_SCALAR)
        return node->text;
    return node_text(node, "say");
}

/* Whether `text` starts with " name=". */
static bool starts_value(struct str text)
{
    size_t end = 1;

    while (end < text.len && is_word(text.ptr[end]))
        end++;
    return str_starts(text, " ") && end > 1 && str_starts(str_from(text, end), "=");
}

/* Moves the text before the next " name=" out of `rest`, passing over inner references. */
static struct str take_field(struct str *rest)
{
    size_t end = 0;

    while (end < rest->len && !starts_value(str_from(*rest, end)))
        end += MAX(reference_len(str_from(*rest, end)), 1);

    struct str field = str_slice(*rest, 0, end);

    *rest = str_from(*rest, MIN(end + 1, rest->len));
    return field;
}

/* `sentence` with its placeholders filled from `values`, or else with a gap. */
static struct str fill(struct arena *arena, struct str sentence, const cJSON *values)
{
    struct buf out = buf_new(arena);

    while (sentence.len) {
        size_t end = 1;

        while (end < sentence.len && is_word(sentence.ptr[end]))
            end++;
        if (sentence.ptr[0] == '{' && end > 1 && str_starts(str_from(sentence, end), "}")) {
            const char *value =
                json_get_string(values, str_dup(arena, str_slice(sentence, 1, end)));

            buf_puts(&out, value ? value : PATTERN_GAP);
            end++;
        } else {
            buf_add(&out, str_slice(sentence, 0, end));
        }
        sentence = str_from(sentence, end);
    }
    return buf_str(&out);
}

/* `reference` is "id name=value name=value". */
static struct str expand_sentence(struct expander *expander, struct str reference)
{
    struct arena *arena = expander->arena;
    struct str id = take_field(&reference), name;
    const char *sentence = find_sentence(expander, id);
    cJSON *values = json_object(arena);

    if (!sentence) {
        expander->problem = format(arena, "the spec has no sentence `%.*s`", STR_ARG(id));
        return str("");
    }
    while (reference.len) {
        struct str value = take_field(&reference);

        str_split(&value, '=', &name);
        if (!str_has(str(sentence), format(arena, "{%.*s}", STR_ARG(name))))
            expander->problem =
                format(arena, "`%.*s` has no value `%.*s`", STR_ARG(id), STR_ARG(name));
        json_add_string(arena, values, str_dup(arena, name), expand(expander, value).ptr);
    }
    return fill(arena, str_trim_end(str(sentence)), values);
}

static struct str expand_reference(struct expander *expander, struct str reference)
{
    for (size_t i = 0; i < COUNT(characters); i++)
        if (str_is(reference, characters[i].name))
            return str(characters[i].text);
    if (!str_starts(reference, FIRST_LINE))
        return expand_sentence(expander, reference);

    struct str whole = expand_sentence(expander, str_from(reference, strlen(FIRST_LINE)));

    return str_slice(whole, 0, MIN(str_find(whole, str("\n")), whole.len));
}

static struct str expand(struct expander *expander, struct str text)
{
    struct buf out = buf_new(expander->arena);

    while (text.len) {
        size_t len = reference_len(text);

        if (len) {
            buf_add(&out, expand_reference(expander, str_slice(text, 2, len - 2)));
        } else if (str_starts(text, "{{")) {
            expander->problem = "a `{{` is not closed; write `{{BRACE}}` for a plain brace";
            break;
        } else if (expander->gaps && str_starts(text, UTF8_ELLIPSIS)) {
            buf_puts(&out, PATTERN_GAP);
            len = strlen(UTF8_ELLIPSIS);
        } else {
            buf_putc(&out, text.ptr[0]);
            len = 1;
        }
        text = str_from(text, len);
    }
    return buf_str(&out);
}

const char *pattern_expand(struct arena *arena, const struct spec *spec, struct str text, bool gaps,
                           const char **problem)
{
    struct expander expander = { .arena = arena, .spec = spec, .gaps = gaps };
    struct str expanded = expand(&expander, text);

    *problem = expander.problem;
    return expander.problem ? NULL : expanded.ptr;
}

bool pattern_matches(struct str text, struct str pattern)
{
    size_t gap = str_find(pattern, str(PATTERN_GAP));

    if (gap == NOT_FOUND)
        return str_eq(text, pattern);
    if (text.len < gap || !str_eq(str_slice(text, 0, gap), str_slice(pattern, 0, gap)))
        return false;
    text = str_from(text, gap);
    pattern = str_from(pattern, gap + 1);

    /* Take each piece between two gaps at its first place, which leaves most room for the rest. */
    while ((gap = str_find(pattern, str(PATTERN_GAP))) != NOT_FOUND) {
        size_t at = gap ? str_find(text, str_slice(pattern, 0, gap)) : 0;

        if (at == NOT_FOUND)
            return false;
        text = str_from(text, at + gap);
        pattern = str_from(pattern, gap + 1);
    }
    return text.len >= pattern.len && str_eq(str_from(text, text.len - pattern.len), pattern);
}

bool pattern_occurs(struct arena *arena, struct str text, const char *pattern)
{
    return pattern_matches(text, str(format(arena, PATTERN_GAP "%s" PATTERN_GAP, pattern)));
}
