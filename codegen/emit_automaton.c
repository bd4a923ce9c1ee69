/* The radix trees of every name and marker in the spec, which src/parse/lexer.c walks. */
#include <stdlib.h>

#include "base/template.h"
#include "emit.h"

/* One tag to recognise: a name, or a pattern filed under its fixed start. */
struct word {
    struct str key;
    const char *pattern, *role;
    uint64_t syntaxes;
    bool tool, param;
};

/* The words in [first, end) share `depth` bytes, of which this state adds those from `start`. */
struct state {
    size_t first, end, start, depth;
};

struct builder {
    struct arena *arena;
    VEC(struct word) words;
    VEC(struct state) states;
};

static void add_names(struct builder *builder, const struct node *named, bool tool)
{
    struct word word = { .key = str(node_text(named, "name")), .tool = tool, .param = !tool };

    PUSH(builder->arena, builder->words, word);
    EACH_NODE(alias, named, "aliases") {
        word.key = str(alias->text);
        PUSH(builder->arena, builder->words, word);
    }
}

static void add_pattern(struct builder *builder, const char *pattern, const char *role,
                        size_t syntax)
{
    EACH(word, builder->words) {
        if (same(word->pattern, pattern) && same(word->role, role)) {
            word->syntaxes |= (uint64_t)1 << syntax;
            return;
        }
    }
    PUSH(builder->arena, builder->words,
         (struct word){ { pattern, strcspn(pattern, " \"{") },
                        pattern,
                        role,
                        .syntaxes = (uint64_t)1 << syntax });
}

static void add_syntax(struct builder *builder, const struct node *syntax, size_t index)
{
    for (const char *const *key = pattern_keys; *key; key++) {
        const char *role = same(*key, "wrappers")  ? "wrapper"
                           : same(*key, "fillers") ? "filler"
                                                   : *key;

        EACH_NODE(pattern, syntax, *key) {
            if (!str_has(str(pattern->text), "{variant}"))
                add_pattern(builder, pattern->text, role, index);
            else
                EACH_NODE(variant, syntax, "variants")
                    add_pattern(builder,
                                FILL(builder->arena, pattern->text, "variant", variant->text,
                                     "name", "{name}", "any", "{any}"),
                                role, index);
        }
    }
}

static int by_key(const void *left, const void *right)
{
    const struct word *a = left, *b = right;
    int order = memcmp(a->key.ptr, b->key.ptr, MIN(a->key.len, b->key.len));

    order = order ? order : (a->key.len > b->key.len) - (a->key.len < b->key.len);
    order = order ? order : strcmp(str(a->pattern).ptr, str(b->pattern).ptr);
    return order ? order : strcmp(str(a->role).ptr, str(b->role).ptr);
}

/* Appends a state for each byte that follows `depth` in the words from `first` to `end`. */
static void branch(struct builder *builder, size_t first, size_t end, size_t depth)
{
    const struct word *words = builder->words.at;

    for (size_t next; first < end; first = next) {
        size_t shared = depth;

        for (next = first; next < end && words[next].key.ptr[depth] == words[first].key.ptr[depth];)
            next++;
        while (shared < words[first].key.len &&
               words[first].key.ptr[shared] == words[next - 1].key.ptr[shared])
            shared++;
        PUSH(builder->arena, builder->states, (struct state){ first, next, depth, shared });
    }
}

static void write_state(struct buf *out, struct builder *builder, size_t index)
{
    struct state state = builder->states.at[index];
    const struct word *words = builder->words.at;
    struct buf markers = buf_new(builder->arena), edges = buf_new(builder->arena);
    size_t at = state.first, marker_count = 0, first_next = builder->states.len;
    bool tool = false, param = false;

    for (; at < state.end && words[at].key.len == state.depth; at++) {
        tool |= words[at].tool;
        param |= words[at].param;
        if (!words[at].pattern)
            continue;
        marker_count++;
        buf_puts(&markers, "        { .pattern = ");
        write_c_string(&markers, str(words[at].pattern), 0);
        buf_puts(&markers, ", .role = ROLE_");
        write_upper(&markers, words[at].role);
        buf_printf(&markers, ", .syntaxes = 0x%llx },\n", (unsigned long long)words[at].syntaxes);
    }
    branch(builder, at, state.end, state.depth);

    buf_printf(out, "    [%zu] = { .label = ", index);
    write_c_string(out, str_slice(words[state.first].key, state.start, state.depth), 0);
    for (size_t i = first_next; i < builder->states.len; i++)
        buf_putc(&edges, words[builder->states.at[i].first].key.ptr[state.depth]);
    if (edges.len) {
        buf_puts(out, ", .next = ");
        write_c_string(out, buf_str(&edges), 0);
        buf_printf(out, ", .first_next = %zu", first_next);
    }
    buf_printf(out, "%s%s", tool ? ", .names_tool = true" : "",
               param ? ", .names_param = true" : "");
    if (marker_count)
        buf_printf(out, ", .markers = { .len = %zu, .at = (const struct marker[]){\n%s    } }",
                   marker_count, markers.ptr);
    buf_puts(out, " },");
    if (tool || param) /* a name is safe in a comment */
        buf_printf(out, " /* %.*s */", STR_ARG(words[state.first].key));
    buf_putc(out, '\n');
}

static void write_tree(struct buf *out, struct builder *builder, const char *name)
{
    buf_printf(out, "\nconst struct tag_state %s[] = {\n", name);
    if (builder->words.len) {
        qsort(builder->words.at, builder->words.len, sizeof(struct word), by_key);
        PUSH(builder->arena, builder->states, (struct state){ .end = builder->words.len });
    } else {
        buf_puts(out, "    { 0 },\n");
    }
    for (size_t i = 0; i < builder->states.len; i++)
        write_state(out, builder, i);
    buf_puts(out, "};\n");
}

void emit_automaton(struct buf *out, const struct spec *spec)
{
    struct builder names = { .arena = out->arena }, markers = { .arena = out->arena };
    const struct node *syntax_table = spec->parts[PART_SYNTAXES];
    struct buf starts = buf_new(out->arena);
    size_t index = 0;

    EACH(tool, spec->tools) {
        add_names(&names, *tool, true);
        EACH_NODE(param, *tool, "params")
            add_names(&names, param, false);
    }
    EACH_NODE(param, syntax_table, "shared_params")
        add_names(&names, param, false);
    EACH_NODE(syntax, syntax_table, "syntaxes")
        add_syntax(&markers, syntax, index++);
    buf_putc(&starts, '<');
    EACH(marker, markers.words)
        if (!strchr(starts.ptr, marker->key.ptr[0]))
            buf_putc(&starts, marker->key.ptr[0]);

    buf_printf(out,
               C_BANNER "#include \"spec/spec.h\"\n\nconst char spec_tag_starts[] = ", "spec/");
    write_c_string(out, buf_str(&starts), 0);
    buf_puts(out, ";\n");
    write_tree(out, &names, "spec_name_states");
    write_tree(out, &markers, "spec_marker_states");
}
