#include "check.h"

#include "base/json.h"
#include "base/posix_regex.h"
#include "base/template.h"

#define MAX_SYNTAXES 64

const char *const pattern_keys[] = { "call_open",   "call_close",    "param_open",
                                     "param_close", "thinking_open", "thinking_close",
                                     "wrappers",    "fillers",       NULL };

struct names {
    VEC(const struct node *) taken;
};

static void claim(struct diag *diag, struct names *names, const struct node *name, const char *what)
{
    if (name->kind != NODE_SCALAR)
        return;
    EACH(earlier, names->taken) {
        struct place first = (*earlier)->place;

        /* Names that differ only in case would share a C constant, and confuse a model. */
        if (str_is_nocase(str(name->text), (*earlier)->text)) {
            diag_error(diag, name->place,
                       "duplicate name: %s `%s` collides with `%s` at %s:%zu; rename one", what,
                       name->text, (*earlier)->text, first.source->path, first.line);
            return;
        }
    }
    PUSH(diag->arena, names->taken, name);
}

/* Claim all names before any alias, so that a collision is reported at the alias. */
static void claim_params(struct diag *diag, struct names *names, const struct node *params)
{
    EACH(param, params->items)
        claim(diag, names, node_get(param, "name"), "parameter");
    EACH(param, params->items)
        EACH_NODE(alias, param, "aliases")
            claim(diag, names, alias, "alias");
}

static void check_param(struct diag *diag, const struct node *param)
{
    const char *type = node_text(param, "type"), *text = node_text(param, "default");
    struct place place = node_get(param, "default")->place;
    long long number;
    bool truth;

    if (type && same(type, "enum") != (node_get(param, "choices")->items.len > 0))
        diag_error(diag, node_get(param, "type")->place,
                   "`type: enum` and `choices` go together; give both or neither");
    if (!text)
        return;
    if (node_flag(param, "required"))
        diag_error(diag, place, "a required parameter has a default; remove one of the two");
    if ((same(type, "int") && !str_to_int(str(text), &number)) ||
        (same(type, "bool") && !parse_bool(str(text), &truth)) ||
        (same(type, "enum") && !node_lists(param, "choices", text)) ||
        (has_word("json words", str(type)) && !json_parse(diag->arena, str(text))))
        diag_error(diag, place, "the default `%s` is not of type `%s`", text, type);
}

static void check_examples(struct diag *diag, const struct node *owner)
{
    EACH_NODE(example, owner, "examples")
        if (example->kind == NODE_MAP && !example->reported && !node_has(example, "pi") &&
            !node_has(example, "shown") && !node_has(example, "told"))
            diag_error(diag, example->place,
                       "this example expects nothing; add `pi`, `shown` or `told`");
}

static void check_tool(struct diag *diag, const struct spec *spec, const struct node *tool)
{
    struct names params = { 0 };
    bool shows = node_has(tool, "show");
    const struct node *context = node_get(node_get(tool, "fallback"), "new_session");
    struct template_piece piece;

    EACH_NODE(shared, spec->parts[PART_SYNTAXES], "shared_params")
        if (node_text(shared, "name"))
            PUSH(diag->arena, params.taken, node_get(shared, "name"));
    if (node_text(tool, "name")) /* its closing tag would end the call */
        PUSH(diag->arena, params.taken, node_get(tool, "name"));
    claim_params(diag, &params, node_get(tool, "params"));
    EACH_NODE(param, tool, "params")
        check_param(diag, param);
    EACH_NODE(name, tool, "subject")
        check_reference(diag, spec, tool, name->reported ? NULL : name->text, name->place);
    EACH_NODE(word, tool, "label")
        for (struct str rest = str(word->text); template_next(&rest, &piece);)
            if (piece.placeholder)
                check_reference(diag, spec, tool, str_dup(diag->arena, piece.text), word->place);
    EACH_NODE(name, tool, "show")
        check_reference(diag, spec, tool, name->reported ? NULL : name->text, name->place);
    if (context && !context->reported)
        check_reference(diag, spec, tool, context->text, context->place);
    check_view(diag, spec, tool);
    check_for_folder(diag, spec, tool);

    if (shows && node_has(tool, "pi"))
        diag_error(diag, node_get(tool, "pi")->key_place,
                   "unreachable route: a tool with `show` is never handed to pi; remove one");
    if (!shows && !node_has(tool, "fallback") && !tool->reported)
        diag_error(diag, tool->place, "missing `fallback`; say what happens when no route applies");
    if (!shows && node_flag(tool, "ends_turn"))
        diag_error(diag, node_get(tool, "ends_turn")->key_place,
                   "`ends_turn` needs `show`; add it");
    check_routes(diag, spec, tool);
    check_uses(diag, tool);
    check_examples(diag, tool);
}

/* The lexer finds a marker by the text with which its pattern starts. */
static bool starts_with_fixed_text(const char *pattern)
{
    const char *fixed = pattern + strspn(pattern, "</");

    return *fixed && !is_space(pattern[0]) && !strchr(" \"{", *fixed);
}

static void check_pattern(struct diag *diag, const struct node *syntax, const char *key,
                          const struct node *pattern)
{
    struct str text = str(pattern->text);
    bool starts_well = str_has(text, "{variant}") || starts_with_fixed_text(text.ptr);

    EACH_NODE(variant, syntax, "variants")
        if (variant->kind == NODE_SCALAR)
            starts_well &= starts_with_fixed_text(
                str_replace(diag->arena, text, "{variant}", variant->text).ptr);
    if (!starts_well)
        diag_error(diag, pattern->place,
                   "a pattern must start with some fixed text, and more than `<`");
    if (same(key, "param_open") && !str_has(text, "{name}"))
        diag_error(diag, pattern->place, "this pattern does not say where `{name}` is; add it");
    if (str_ends(text, "{any}"))
        diag_error(diag, pattern->place, "`{any}` ends the pattern; add the text that follows it");
    if (str_has(text, "{variant}") && !node_get(syntax, "variants")->items.len)
        diag_error(diag, pattern->place, "`{variant}` is used without `variants`; list them");
}

/* Whether `key` has a pattern. A list already reported as wrong counts, to avoid a second error. */
static bool has_patterns(const struct node *syntax, const char *key)
{
    return node_get(syntax, key)->items.len || node_get(syntax, key)->reported;
}

static void check_syntaxes(struct diag *diag, const struct node *syntax_table)
{
    struct names names = { 0 }, params = { 0 };

    claim_params(diag, &params, node_get(syntax_table, "shared_params"));
    EACH_NODE(param, syntax_table, "shared_params")
        check_param(diag, param);
    EACH_NODE(syntax, syntax_table, "syntaxes") {
        claim(diag, &names, node_get(syntax, "name"), "syntax");
        if (names.taken.len > MAX_SYNTAXES)
            diag_error(diag, syntax->place, "more than %d syntaxes; merge some", MAX_SYNTAXES);
        if ((has_patterns(syntax, "call_close") && !has_patterns(syntax, "call_open")) ||
            has_patterns(syntax, "param_open") != has_patterns(syntax, "param_close"))
            diag_error(diag, syntax->place, "an `_open` key lacks its `_close`, or the reverse");
        if (has_patterns(syntax, "call_open") && !has_patterns(syntax, "call_close") &&
            (!node_has(syntax, "arguments") || same(node_text(syntax, "arguments"), "tags")))
            diag_error(diag, syntax->place,
                       "nothing ends this call; add `call_close`, or `arguments: json`");
        for (const char *const *key = pattern_keys; *key; key++)
            EACH_NODE(pattern, syntax, *key)
                if (pattern->kind == NODE_SCALAR)
                    check_pattern(diag, syntax, *key, pattern);
        check_examples(diag, syntax);
    }
}

static void check_tool_name(struct diag *diag, const struct node *name, const char *tools)
{
    if (name->kind == NODE_SCALAR && !has_word(tools, str(name->text)))
        diag_error(diag, name->place, "unknown tool `%s`; %s", name->text,
                   diag_suggest(diag, name->text, tools));
}

static void check_mention_kind(struct diag *diag, const struct spec *spec, const struct node *kind)
{
    const struct node *tool = spec_tool(spec, node_text(kind, "tool"));

    if (node_has(kind, "tool") + node_has(kind, "command") + node_has(kind, "reply") != 1)
        diag_error(diag, kind->key_place, "`%s` needs one of `tool`, `command` and `reply`",
                   kind->key);
    else if (!node_has(kind, "reply") && !node_has(kind, "tag"))
        diag_error(diag, kind->key_place, "`%s` needs a `tag` for what it fetches", kind->key);
    else if (tool && !(node_flag(tool, "read_only") && node_get(tool, "params")->items.len))
        diag_error(diag, node_get(kind, "tool")->place,
                   "a mention needs a tool that is `read_only` and has a parameter");
}

static void check_rules(struct diag *diag, const struct spec *spec)
{
    struct buf tools = buf_new(diag->arena);

    EACH(tool, spec->tools)
        buf_printf(&tools, "%s ", str(node_text(*tool, "name")).ptr);
    EACH_NODE(rule, spec->parts[PART_PROMPT], "rules")
        check_tool_name(diag, node_get(rule, "with"), tools.ptr);
    EACH_NODE(kind, spec->parts[PART_MENTIONS], "kinds") {
        check_tool_name(diag, node_get(kind, "tool"), tools.ptr);
        check_mention_kind(diag, spec, kind);
    }
    EACH(tool, spec->tools) {
        check_tool_name(diag, node_get(*tool, "for_folder"), tools.ptr);
        check_tool_name(diag, node_get(*tool, "routes_of"), tools.ptr);
    }
}

static void check_regex(struct diag *diag, const struct node *pattern)
{
    regex_t compiled;

    if (pattern->kind != NODE_SCALAR)
        return;
    if (regex_compile(diag->arena, pattern->text, &compiled))
        regfree(&compiled);
    else
        diag_error(diag, pattern->place, "this is no expression that both rg and grep -E can take");
}

static void check_languages(struct diag *diag, const struct node *explore)
{
    check_regex(diag, node_get(explore, "any_lines"));
    EACH_NODE(language, explore, "languages") {
        EACH_NODE(ending, language, "endings")
            if (ending->kind == NODE_SCALAR && !strchr(ending->text, '.'))
                diag_error(diag, ending->place, "the ending `%s` has no dot; write `.%s`",
                           ending->text, ending->text);
        check_regex(diag, node_get(language, "lines"));
        EACH_NODE(pattern, language, "definitions")
            check_regex(diag, pattern);
        EACH_NODE(pattern, language, "unless")
            check_regex(diag, pattern);
    }
}

static void check_expressions(struct diag *diag, const struct node *node, const char *keys)
{
    for (struct str rest = str(keys), key; str_split(&rest, ' ', &key);)
        EACH_NODE(pattern, node, str_dup(diag->arena, key))
            check_regex(diag, pattern);
}

static void check_message(struct diag *diag, const struct node *message)
{
    static const char *const keys[] = { "texts", "numbers" };
    struct buf known = buf_new(diag->arena);
    struct names names = { 0 };

    if (!is_name(message->key))
        diag_error(diag, message->key_place, "`%s` is not a name; use letters, digits and `_`",
                   message->key);
    for (size_t i = 0; i < COUNT(keys); i++) {
        EACH_NODE(name, message, keys[i]) {
            claim(diag, &names, name, "placeholder");
            buf_printf(&known, "%s ", str(name->text).ptr);
        }
    }
    if (node_text(message, "say"))
        check_placeholders(diag, node_get(message, "say"), known.ptr);
}

void spec_check(struct diag *diag, const struct spec *spec)
{
    struct names tools = { 0 };

    /*
     * Check tool names only if all files loaded; a broken tool would be reported again as unknown.
     */
    if (!diag->errors.len)
        check_rules(diag, spec);
    EACH(tool, spec->tools)
        claim(diag, &tools, node_get(*tool, "name"), "tool");
    EACH(tool, spec->tools) {
        EACH_NODE(alias, *tool, "aliases")
            claim(diag, &tools, alias, "alias");
        check_tool(diag, spec, *tool);
    }
    check_wording(diag, spec);
    check_languages(diag, spec->parts[PART_EXPLORE]);
    check_expressions(diag, spec->parts[PART_LOGS],
                      "passes quotes failures warnings progress mentions");
    check_expressions(diag, spec->parts[PART_JOBS],
                      "launchers servers not_servers finite listening watching working waits "
                      "answers early_exits");
    EACH_NODE(editor, spec->parts[PART_JOBS], "editors")
        check_expressions(diag, editor, "unless");
    check_syntaxes(diag, spec->parts[PART_SYNTAXES]);
    EACH_NODE(message, spec->parts[PART_MESSAGES], "messages")
        check_message(diag, message);
}
