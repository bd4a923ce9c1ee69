#include "spec/toolset.h"

const struct param *tool_param(const struct tool *tool, struct str name)
{
    EACH(param, tool->params)
        if (str_is(name, param->name))
            return param;
    EACH(param, tool->params)
        if (strings_have(param->aliases, name))
            return param;
    EACH(param, spec_syntaxes.shared_params)
        if (str_is(name, param->name) || strings_have(param->aliases, name))
            return param;
    return NULL;
}

const struct param *tool_main_param(const struct tool *tool)
{
    EACH(param, tool->params)
        if (param->required)
            return param;
    return tool->params.len ? tool->params.at : NULL;
}

const char *tool_name_portable(struct arena *arena, const char *name)
{
    char *portable = format(arena, "%.64s", str(name).len ? name : "_");

    for (char *c = portable; *c; c++)
        if (!is_word(*c) && *c != '-')
            *c = '_';
    return portable;
}

const struct builtin *builtin_named(struct str name)
{
    EACH(builtin, spec_pi.tools)
        if (str_is(name, builtin->name))
            return builtin;
    return NULL;
}

enum shell shell_of_tool(const char *name)
{
    const struct builtin *builtin = builtin_named(str(name));

    return builtin ? builtin->shell : SHELL_NONE;
}

const struct builtin *toolset_shell_tool(const struct toolset *toolset)
{
    EACH(builtin, spec_pi.tools)
        if (builtin->shell && toolset_declaration(toolset, builtin->name))
            return builtin;
    return NULL;
}

/* An override counts as the built-in if it requires the same arguments, which our routes send. */
static bool works_as_builtin(const cJSON *declaration, const struct builtin *builtin)
{
    const cJSON *schema = json_get(declaration, "parameters");
    const cJSON *required = json_get(schema, "required");
    int known = 0;

    EACH(arg, builtin->args) {
        if (arg->required && !json_get(json_get(schema, "properties"), arg->name))
            return false;
        known += json_has_string(required, arg->name);
    }
    return known == cJSON_GetArraySize(required);
}

const cJSON *toolset_declaration(const struct toolset *toolset, const char *name)
{
    const struct builtin *builtin = builtin_named(str(name));
    size_t fixed = strlen(name) - 1;

    JSON_EACH(declaration, toolset->declared) {
        const char *declared = str(json_get_string(declaration, "name")).ptr;

        if (str_ends(str(name), "*") ? !strncmp(declared, name, fixed) : same(declared, name))
            return !builtin || works_as_builtin(declaration, builtin) ? declaration : NULL;
    }
    return NULL;
}

cJSON *toolset_declare(struct arena *arena, const char *names)
{
    cJSON *declared = json_array(arena);
    struct buf defaults = buf_new(arena);

    EACH(builtin, spec_pi.tools)
        if (builtin->active)
            buf_printf(&defaults, "%s,", builtin->name);
    for (struct str rest = str(names ? names : defaults.ptr), name; str_split(&rest, ',', &name);) {
        const struct builtin *builtin = builtin_named(str_trim(name));
        cJSON *declaration = json_add_object(arena, declared, NULL);
        cJSON *schema = json_add(arena, declaration, "parameters", json_typed(arena, "object"));

        json_add_string(arena, declaration, "name", str_dup(arena, str_trim(name)));
        if (!builtin)
            continue;

        cJSON *properties = json_add_object(arena, schema, "properties");
        cJSON *required = json_add_array(arena, schema, "required");

        EACH(arg, builtin->args) {
            json_add(arena, properties, arg->name,
                     arg->type == TYPE_JSON ? json_object(arena)
                                            : json_typed(arena, TRAITS(arg).schema_type));
            if (arg->required)
                json_add_string(arena, required, NULL, arg->name);
        }
    }
    return declared;
}

/* The spec tool that says it is forwarded to pi's `name`, or NULL. */
static const struct tool *forwarded_to(const char *name)
{
    EACH(tool, spec_tools)
        EACH(route, tool->routes)
            if (route->forward && same(route->tool, name))
                return tool;
    return NULL;
}

static struct tool foreign_tool(struct arena *arena, const cJSON *declaration,
                                const struct tool *namesake)
{
    const char *name = json_get_string(declaration, "name");
    const cJSON *schema = json_get(declaration, "parameters");
    const cJSON *properties = json_get(schema, "properties");
    struct tool tool = {
        .name = name,
        .doc = json_get_string(declaration, "description"),
        .schema = schema ? schema : json_object(arena),
    };
    VEC(struct param) params = { 0 };

    JSON_EACH(property, cJSON_IsObject(properties) ? properties : NULL)
        PUSH(arena, params,
             (struct param){
                 .name = property->string,
                 .doc = json_get_string(property, "description"),
                 .type = TYPE_SNIPPET,
                 .required = json_has_string(json_get(schema, "required"), property->string),
             });
    if (namesake) {
        /*
         * Cline's parameters are still understood. One that pi's tool lacks is dropped from a
         * call, or refuses the call if Cline requires it.
         */
        tool.aliases = namesake->aliases;
        tool.read_only = namesake->read_only;
        EACH(param, namesake->params) {
            if (!json_get(properties, param->name)) {
                PUSH(arena, params, *param);
                LAST(params).hidden = json_first(properties) || param->hidden;
                LAST(params).unsupported = json_first(properties) && param->required;
                LAST(params).required = false;
            }
        }
    }
    tool.params.at = params.at;
    tool.params.len = params.len;
    return tool;
}

static void add_name(struct toolset *toolset, struct arena *arena, const char *name,
                     const struct tool *tool)
{
    if (!toolset_find(toolset, str(name)))
        PUSH(arena, toolset->names, (struct tool_name){ .name = str(name), .tool = tool });
}

static void add_aliases(struct toolset *toolset, struct arena *arena, const struct tool *tool)
{
    EACH(alias, tool->aliases)
        add_name(toolset, arena, *alias, tool);
}

static void gather_tools(struct toolset *toolset, struct arena *arena)
{
    JSON_EACH(declaration, toolset->declared) {
        const char *name = json_get_string(declaration, "name");

        if (!name || !*name || same(name, NOTICE_TOOL))
            continue;
        toolset->empty = false;
        if (toolset->external || !builtin_named(str(name)) || !toolset_declaration(toolset, name))
            PUSH(arena, toolset->foreign,
                 foreign_tool(arena, declaration, toolset->external ? NULL : forwarded_to(name)));
    }

    /* The first to claim a name keeps it. */
    EACH(tool, toolset->foreign)
        add_name(toolset, arena, tool->name, tool);
    EACH(tool, toolset->foreign)
        add_aliases(toolset, arena, tool);
    EACH(tool, spec_tools) {
        if (toolset->external)
            break;
        add_name(toolset, arena, tool->name, tool);
        add_aliases(toolset, arena, tool);
    }
}

void toolset_init(struct toolset *toolset, struct arena *arena, const cJSON *declared)
{
    *toolset = (struct toolset){ .declared = declared, .empty = true };
    gather_tools(toolset, arena);
}

void toolset_init_external(struct toolset *toolset, struct arena *arena, const cJSON *declared)
{
    *toolset = (struct toolset){ .declared = declared, .empty = true, .external = true };
    gather_tools(toolset, arena);
}

bool declares_pi_tool(const cJSON *declared)
{
    JSON_EACH(declaration, declared) {
        const char *name = json_get_string(declaration, "name");

        if (builtin_named(str(name)) || same(name, NOTICE_TOOL))
            return true;
    }
    return false;
}

const struct tool *toolset_find(const struct toolset *toolset, struct str name)
{
    EACH(known, toolset->names)
        if (str_eq(known->name, name))
            return known->tool;
    return NULL;
}

static struct str skip_joiners(struct str name)
{
    while (name.len && strchr("_-", name.ptr[0]))
        name = str_from(name, 1);
    return name;
}

static bool spelt_alike(struct str a, struct str b)
{
    for (;; a = str_from(a, 1), b = str_from(b, 1)) {
        a = skip_joiners(a);
        b = skip_joiners(b);
        if (!a.len || !b.len || (a.ptr[0] | 0x20) != (b.ptr[0] | 0x20))
            return !a.len && !b.len;
    }
}

const struct tool *toolset_find_any_case(const struct toolset *toolset, struct str name)
{
    const struct tool *found = toolset_find(toolset, name);

    if (found)
        return found;
    EACH(known, toolset->names) {
        if (!spelt_alike(known->name, name))
            continue;
        if (found && found != known->tool)
            return NULL;
        found = known->tool;
    }
    return found;
}

/* Drops a suffix such as those of read_file<|channel|>commentary and read_file:0. */
static struct str without_suffix(struct str name)
{
    size_t end = 0, digits;

    while (end < name.len && !strchr("<>|({[\"' \n", name.ptr[end]))
        end++;
    for (digits = end; digits && is_digit(name.ptr[digits - 1]);)
        digits--;
    return str_slice(name, 0, digits && name.ptr[digits - 1] == ':' ? digits - 1 : end);
}

/* `name` without its first prefix, such as "functions."; empty if it has none. */
static struct str after_prefix(struct str name)
{
    for (size_t at = 0; at < name.len; at++)
        if (strchr(".:/", name.ptr[at]))
            return str_from(name, at + 1);
    EACH(prefix, spec_syntaxes.name_prefixes)
        if (str_starts(name, *prefix))
            return str_from(name, strlen(*prefix));
    return str("");
}

const struct tool *toolset_find_loosely(const struct toolset *toolset, struct str name)
{
    const struct tool *tool = toolset_find(toolset, name);

    for (name = without_suffix(name); !tool && name.len; name = after_prefix(name))
        tool = toolset_find_any_case(toolset, name);
    return tool;
}

const struct param *tool_param_of_type(const struct tool *tool, enum type type)
{
    EACH(param, tool->params)
        if (param->type == type)
            return param;
    return NULL;
}

bool toolset_has_foreign_param(const struct toolset *toolset, struct str name)
{
    EACH(tool, toolset->foreign)
        EACH(param, tool->params)
            if (str_is(name, param->name))
                return true;
    return false;
}
