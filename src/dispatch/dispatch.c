#include "dispatch/convert.h"
#include "dispatch/target.h"

#define HANDLER_ENTRY(constant, name, ...) [HANDLER_##constant] = handle_##name,
static bool (*const handlers[])(struct handling *) = { HANDLERS(HANDLER_ENTRY) };

/* The fingerprint lets a later write tell whether the file is still as the model saw it. */
static struct file_mark mark_read(const struct handling *handling, const char *path)
{
    struct file_mark mark = { MARK_READ,
                              path_resolve(&handling->host->workspace, handling->arena, path) };
    struct arena scratch = { 0 };
    struct str content;

    disk_read(&handling->host->workspace, &scratch, path, &content);
    mark.before = mark.after = fingerprint(handling->arena, content);
    arena_release(&scratch);
    return mark;
}

bool handling_call(struct handling *handling, const char *tool, const cJSON *args)
{
    const cJSON *declaration = toolset_declaration(handling->host->toolset, tool);
    const struct tool *own = handling->bound->tool;
    struct misfit misfit;

    args = schema_coerce(handling->arena,
                         own->schema ? own->schema : json_get(declaration, "parameters"), args,
                         &misfit);
    if (!args)
        return handling_refuse(handling,
                               MISTAKE(handling->arena, bad_value, "tool", handling->bound->name,
                                       "param", misfit.key, "expected", misfit.expected));
    handling->action = (struct action){ ACTION_CALL, .tool = tool, .args = args };
    if (same(tool, "read") && json_get_string(args, "path"))
        handling->action.mark = mark_read(handling, json_get_string(args, "path"));
    return true;
}

bool handling_refuse(struct handling *handling, const char *text)
{
    handling->action = (struct action){ ACTION_MISTAKE, .text = text };
    return true;
}

const char *handling_text(const struct handling *handling, const char *name)
{
    return str(json_get_string(handling->args, name)).ptr;
}

/* What a placeholder stands for: the given value, else the default. */
static const cJSON *value_of(const struct handling *handling, const struct param *param)
{
    const cJSON *value = json_get(handling->bound->values, param->name);
    const cJSON *preset = json_string(handling->arena, str(param->preset).ptr);
    const char *unused;

    value = value ? value : convert_value(handling->arena, param, preset, &unused);
    return value ? value : preset;
}

static void add_value(struct buf *out, const struct handling *handling, const struct route_arg *arg,
                      const struct param *param)
{
    struct arena *arena = handling->arena;
    const cJSON *value = value_of(handling, param);
    const char *text = json_as_text(arena, value);

    if (arg->script) {
        json_write(out, value);
    } else if (param->type == TYPE_WORDS) {
        JSON_EACH(word, value) {
            buf_putc(out, ' ');
            buf_add_shell_word(out, str(json_as_text(arena, word)));
        }
    } else if (arg->shell) {
        buf_add_shell_word(out, str(param->type == TYPE_PATH
                                        ? path_for_shell(&handling->host->workspace, arena, text)
                                        : text));
    } else {
        buf_puts(out, param->type == TYPE_PATH && !out->len ? path_for_pi(arena, text) : text);
    }
}

const struct param *sole_param(const struct tool *tool, const struct route_arg *arg)
{
    struct str rest = str(arg->text);
    struct template_piece piece;

    if (arg->param)
        return tool_param(tool, str(arg->param));
    return template_next(&rest, &piece) && piece.placeholder && !rest.len
               ? tool_param(tool, piece.text)
               : NULL;
}

static const cJSON *make_arg(const struct handling *handling, const struct route_arg *arg)
{
    const struct tool *tool = handling->bound->tool;
    const struct param *sole = sole_param(tool, arg);
    struct str rest = str(arg->shell ? arg->shell : arg->script ? arg->script : arg->text);
    struct buf text = buf_new(handling->arena);
    struct template_piece piece;

    if (arg->param && !json_get(handling->bound->values, arg->param))
        return NULL;
    if (sole && sole->type != TYPE_PATH)
        return value_of(handling, sole);
    if (arg->param && sole)
        add_value(&text, handling, arg, sole);
    while (template_next(&rest, &piece)) {
        if (piece.placeholder)
            add_value(&text, handling, arg, tool_param(tool, piece.text));
        else
            buf_add(&text, piece.text);
    }
    return json_string(handling->arena, text.ptr);
}

/* Why the route cannot serve this session at all, or NULL. */
static const char *unusable(const struct host *host, const struct route *route)
{
    if (!toolset_declaration(host->toolset, route->tool))
        return "pi does not declare it";
    if (route->program && !disk_has_program(&host->workspace, route->program))
        return "its program is not installed";
    if (route->handler == HANDLER_SKILL_LOOKUP && !host_has_skills(host))
        return "pi lists no skills";
    return NULL;
}

static const char *inapplicable(const struct handling *handling, const struct route *route)
{
    const cJSON *condition = route->when ? json_get(handling->bound->values, route->when) : NULL;

    if (route->when && (!condition || cJSON_IsFalse(condition)))
        return format(handling->arena, "it needs %s", route->when);
    if (route->retry && handling->part)
        return "it has been tried";
    return unusable(handling->host, route);
}

/* The route to try after `previous`, or first after NULL. Those that a setting prefers lead. */
static const struct route *next_route(const struct host *host, const struct tool *tool,
                                      const struct route *previous)
{
    bool passed = !previous;

    for (int preferred = 1; preferred >= 0; preferred--) {
        EACH(route, tool->routes) {
            if (preferred != (route->prefer_if && host_has_setting(host, route->prefer_if)))
                continue;
            if (passed)
                return route;
            passed = route == previous;
        }
    }
    return NULL;
}

#define EACH_ROUTE(route, host, tool)                                                              \
    for (const struct route *(route) = NULL; ((route) = next_route(host, tool, route));)

const struct route *route_with_handler(const struct host *host, enum handler handler)
{
    EACH(tool, spec_tools)
        EACH_ROUTE(route, host, tool)
            if (route->handler == handler && !unusable(host, route))
                return route;
    return NULL;
}

static bool take_route(struct handling *handling, const struct route *route)
{
    cJSON *args = json_object(handling->arena);

    EACH(arg, route->args)
        json_add(handling->arena, args, arg->name, make_arg(handling, arg));
    handling->route = route;
    handling->args = args;
    if (route->handler)
        return handlers[route->handler](handling);
    handling_call(handling, route->tool, args);
    handling->action.more = route->retry;
    return true;
}

static void route_call(struct handling *handling)
{
    const struct tool *tool = handling->bound->tool;

    EACH_ROUTE(route, handling->host, tool) {
        const char *obstacle = inapplicable(handling, route);
        bool taken = !obstacle && take_route(handling, route);

        buf_printf(&handling->why, "route %td (%s): %s\n", route - tool->routes.at + 1, route->tool,
                   taken      ? "taken"
                   : obstacle ? obstacle
                              : "its handler found nothing");
        if (taken) {
            handling->action.route = route;
            return;
        }
    }
    buf_puts(&handling->why, "no route applies, so the fallback answers\n");
    handling->action = (struct action){ ACTION_FALLBACK, .text = tool->fallback.reply };
}

static void forward_call(struct handling *handling)
{
    const struct tool *tool = handling->bound->tool;
    cJSON *args = json_object(handling->arena);

    JSON_EACH(value, handling->bound->values) {
        const struct param *param = tool_param(tool, str(value->string));

        if (!param || !param->advisory)
            json_add(handling->arena, args, value->string, value);
    }
    buf_puts(&handling->why, "pi declares a tool of this name, so the call is forwarded\n");
    handling_call(handling, tool->name, args);
}

void show_value(struct buf *out, const struct host *host, const struct param *param,
                const cJSON *value)
{
    size_t number = 0;

    if (!value)
        return;
    if (cJSON_IsArray(value)) {
        JSON_EACH(item, value) {
            buf_separate(out, number ? "\n" : "\n\n");
            buf_printf(out, "%zu. %s", ++number, json_as_text(out->arena, item));
        }
        return;
    }
    buf_separate(out, "\n\n");
    if (param->type == TYPE_COMMAND || (param->type == TYPE_CHECKLIST && host->no_task_lists))
        buf_printf(out, "```%s\n%s\n```", param->type == TYPE_COMMAND ? "sh" : "",
                   json_as_text(out->arena, value));
    else
        buf_puts(out, json_as_text(out->arena, value));
}

static void show_call(struct handling *handling)
{
    const struct bound_call *bound = handling->bound;
    struct buf text = buf_new(handling->arena);

    EACH(name, bound->tool->show)
        show_value(&text, handling->host, tool_param(bound->tool, str(*name)),
                   json_get(bound->values, *name));
    handling->action = (struct action){ ACTION_SHOW, .text = text.ptr };
}

struct action dispatch(struct arena *arena, const struct host *host, const struct bound_call *bound,
                       size_t part)
{
    struct handling handling = { arena, host, bound, .part = part, .why = buf_new(arena) };

    if (bound->mistake)
        handling_refuse(&handling, bound->mistake);
    else if (bound->tool->schema)
        forward_call(&handling);
    else if (bound->tool->show.len)
        show_call(&handling);
    else
        route_call(&handling);
    handling.action.why = handling.why.ptr;
    return handling.action;
}

bool dispatch_offers(const struct host *host, const struct tool *tool)
{
    if (tool->hidden || toolset_find(host->toolset, str(tool->name)) != tool)
        return false;
    EACH(route, tool->routes)
        if (!unusable(host, route))
            return true;
    return tool->show.len;
}

static bool starts_with_fetch(struct arena *arena, const struct host *host, const char *path)
{
    if (!host->workspace.files_elsewhere)
        return false;

    struct target target = target_open(arena, host, str(path).ptr);

    return target_needs_fetch(arena, &target, host);
}

bool dispatch_preview(struct arena *arena, const struct host *host, const struct bound_call *bound,
                      const struct param *body, struct action *action, const char **body_arg)
{
    struct handling handling = { arena, host, bound };
    cJSON *args = json_object(arena);

    *body_arg = NULL;
    EACH_ROUTE(route, host, bound->tool) {
        if (inapplicable(&handling, route))
            continue;
        if (route->handler && route->handler != HANDLER_WHOLE_FILE)
            return false;
        EACH(arg, route->args) {
            if (sole_param(bound->tool, arg) == body)
                *body_arg = arg->name;
            else
                json_add(arena, args, arg->name, make_arg(&handling, arg));
        }
        *action = (struct action){ ACTION_CALL, .tool = route->tool, .args = args };
        if (route->handler && starts_with_fetch(arena, host, json_get_string(args, "path")))
            return false;
        break;
    }
    return *body_arg;
}
