#include "request/system.h"

#include "base/os.h"
#include "generated/messages.h"
#include "host/shell.h"
#include "request/mcp_list.h"
#include "route/routes.h"
#include "spec/describe.h"

#define SECTION_BREAK "\n\n====\n\n"

/* Adds pi's system prompt, less the stock lines about pi's own tools. Every other line stays. */
static void add_users_part(struct buf *out, struct str system)
{
    const struct stock_prompt *stock = &spec_pi.stock_prompt;
    const struct line_block *dropping = NULL;
    struct buf kept = buf_new(out->arena);
    struct str rest = system, line;
    size_t start = NOT_FOUND;

    while (str_split(&rest, '\n', &line)) {
        size_t at = line.ptr - system.ptr;

        if (start == NOT_FOUND) {
            start = starts_with_any(line, stock->starts) ? at : NOT_FOUND;
            continue;
        }
        if (starts_with_any(line, stock->ends)) {
            buf_add(out, str_slice(system, 0, start));
            buf_add(out, str_from(buf_str(&kept), str_skip_space(buf_str(&kept), 0)));
            buf_add(out, str_from(system, at));
            return;
        }
        EACH(block, stock->drop_blocks)
            if (!dropping && str_starts(line, block->from))
                dropping = block;
        if (!dropping && !starts_with_any(line, stock->drop_lines))
            buf_printf(&kept, "%.*s\n", STR_ARG(line));
        if (dropping && str_starts(line, dropping->through))
            dropping = NULL;
    }
    buf_add(out, system);
}

/* Describes a parameter's type: a plain one by name, any other by its JSON Schema. */
static const char *describe_kind(struct arena *arena, const cJSON *property)
{
    const char *type = json_get_string(property, "type");
    cJSON *rest = json_object(arena);

    JSON_EACH(member, cJSON_IsObject(property) ? property : NULL)
        if (!same(member->string, "description") && !same(member->string, "title"))
            json_add(arena, rest, member->string, member);
    if (type && cJSON_GetArraySize(rest) == 1)
        return same(type, "string") ? NULL : type;
    return json_first(rest) ? msg_kind_schema(arena, .json = json_print(arena, rest)) : NULL;
}

static void describe_foreign(struct buf *out, const struct tool *tool)
{
    const cJSON *properties = json_get(tool->schema, "properties");
    const cJSON *definitions = json_get(tool->schema, "$defs");

    buf_printf(out, "\n## %s\n%.*s\n<%s>\n", tool->name, STR_ARG(str_trim(str(tool->doc))),
               tool->name);
    EACH(param, tool->params)
        if (!param->hidden)
            describe_param(
                out, param->name, param->required ? NULL : spec_prompt.tool_words.optional,
                describe_kind(out->arena, json_get(properties, param->name)), param->doc);
    buf_printf(out, "</%s>\n", tool->name);
    definitions = definitions ? definitions : json_get(tool->schema, "definitions");
    if (definitions)
        buf_printf(
            out, "%s\n",
            msg_foreign_definitions(out->arena, .json = json_print(out->arena, definitions)));
}

static void add_tools(struct buf *out, const struct host *host)
{
    buf_printf(out, "\n\n%s\n", spec_prompt.sections.tools);
    EACH(tool, spec_tools)
        if (routes_offer(host, tool))
            buf_printf(out, "\n## %s\n%s", tool->name, tool->prompt);
    if (host->toolset->foreign.len)
        buf_printf(out, "\n%s\n", msg_foreign_parameters(out->arena));
    EACH(tool, host->toolset->foreign)
        describe_foreign(out, tool);
    buf_resize(out, out->len - 1);
}

static void add_rules(struct buf *out, const struct host *host)
{
    buf_printf(out, SECTION_BREAK "%s\n", spec_prompt.sections.rules);
    EACH(rule, spec_prompt.rules) {
        const struct tool *tool = rule->with ? toolset_find(host->toolset, str(rule->with)) : NULL;

        if (!tool || routes_offer(host, tool))
            buf_printf(out, "\n- %s", rule->text);
    }
    EACH(tool, spec_tools)
        EACH(param, tool->params)
            if (param->flags_risk && host->approval == APPROVE_RISKY && routes_offer(host, tool))
                buf_printf(out, "\n- %s",
                           msg_teach_risk_flag(out->arena, .tool = tool->name, .param = param->name,
                                               .doc = param->doc));
}

static void add_rule_files(struct buf *out, const cJSON *rules)
{
    if (cJSON_GetArraySize(rules))
        buf_printf(out, "\n\n%s", msg_rules_heading(out->arena));
    JSON_EACH(rule, rules) {
        const char *path = str(json_get_string(rule, "path")).ptr;
        struct str globs = str(json_get_string(rule, "globs"));

        buf_printf(out, "\n\n%s\n",
                   globs.len ? msg_rule_for_paths(out->arena, .path = path, .globs = globs.ptr)
                             : msg_rule_heading(out->arena, .path = path));
        buf_add(out, str(json_get_string(rule, "text")));
    }
}

const char *system_prompt(struct arena *arena, const struct host *host, bool native)
{
    const struct prompt_sections *say = &spec_prompt.sections;
    struct buf out = buf_new(arena);
    const char *os = os_system(arena).name;

    if (host->toolset->empty)
        return str(host->system).ptr;
    if (host->toolset->external) {
        buf_puts(&out, host->system);
        if (!native) {
            buf_add_item(&out, "\n\n", say->guest_calls);
            add_tools(&out, host);
        }
        return out.ptr;
    }
    buf_printf(&out, "%s\n\n%s", say->intro, native ? say->native_calls : say->xml_calls);
    if (!native)
        add_tools(&out, host);

    const char *mcp_tools = mcp_list(arena, host);

    if (mcp_tools)
        buf_printf(&out, SECTION_BREAK "%s", mcp_tools);
    add_rules(&out, host);
    buf_printf(&out, SECTION_BREAK "%s",
               FILL(arena, say->system, "os", same(os, "Darwin") ? "macOS" : os, "shell",
                    host_describe_shell(arena, host), "home", host->workspace.home, "cwd",
                    host->workspace.cwd));
    if (!str_is_blank(str(host->system)) || cJSON_GetArraySize(host->rules)) {
        buf_printf(&out, SECTION_BREAK "%s\n\n", say->user);
        add_users_part(&out, str(host->system));
        add_rule_files(&out, host->rules);
    }
    return out.ptr;
}
